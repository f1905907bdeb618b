export const LANGUAGES = ['en', 'ru'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The language for a locale name such as `ru-RU` or `ru_RU.UTF-8`. */
export function languageOf(locale: string): Language {
  return /^ru(?![a-z])/i.test(locale) ? 'ru' : 'en';
}
