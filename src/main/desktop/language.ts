import { app } from 'electron';
import { languageOf, type Language } from '#shared/language';
import { TEXTS, type Texts } from '#shared/texts/index';
import { settings } from './settings';

/** From `--lang`. It holds for this run, until the player picks a language in the window. */
let forced: Language | undefined;

export function forceLanguage(language: Language | undefined): void {
  forced = language;
}

export function languageChoice(): Language | 'system' {
  return forced ?? settings().language;
}

/** The texts in the player's language at this moment. */
export function texts(): Texts {
  const choice = languageChoice();
  if (choice !== 'system') return TEXTS[choice];
  return TEXTS[languageOf(app.getPreferredSystemLanguages()[0] ?? app.getLocale())];
}
