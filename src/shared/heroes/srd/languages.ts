export const STANDARD_LANGUAGES = [
  'common',
  'dwarvish',
  'elvish',
  'giant',
  'gnomish',
  'goblin',
  'halfling',
  'orc',
] as const;

const EXOTIC_LANGUAGES = [
  'abyssal',
  'celestial',
  'draconic',
  'deep-speech',
  'infernal',
  'primordial',
  'sylvan',
  'undercommon',
] as const;

/** The languages that a hero may choose. Druidic and thieves' cant are class features. */
export const LANGUAGES = [...STANDARD_LANGUAGES, ...EXOTIC_LANGUAGES] as const;

export type LanguageId = (typeof LANGUAGES)[number];
