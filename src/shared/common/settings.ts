import { LANGUAGES } from '../language';

export const LANGUAGE_CHOICES = ['system', ...LANGUAGES] as const;
export const THEMES = ['system', 'light', 'dark'] as const;

export interface Preferences {
  language: (typeof LANGUAGE_CHOICES)[number];
  theme: (typeof THEMES)[number];
  muted: boolean;
}

/** Each language under its own name, so that it can be found from the other. */
export const LANGUAGE_NAMES = { en: 'English', ru: 'Русский' };
