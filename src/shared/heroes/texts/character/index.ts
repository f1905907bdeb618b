// The texts of complete characters are large, so only what shows such a character loads them.
import type { Language } from '../../../language';
import { TEXTS, type Texts } from '../../../texts/index';
import type { playEn } from '../play/en';
import type { srdEn } from '../srd/en';
import type { editorEn } from './editor.en';
import type { characterEn } from './en';

export interface CharacterTexts extends Texts {
  /** The name and summary of everything in the rules' tables. */
  srd: typeof srdEn;
  /** The sheet's headings, and the words round its figures. */
  character: typeof characterEn;
  /** The Play view, the game master's table and the log. */
  play: typeof playEn;
  /** The pages, dialogs and buttons that change a character. */
  editor: typeof editorEn;
}

const LOADERS = {
  en: async () => {
    const [{ srdEn }, { characterEn }, { editorEn }, { playEn }] = await Promise.all([
      import('../srd/en'),
      import('./en'),
      import('./editor.en'),
      import('../play/en'),
    ]);
    return { srd: srdEn, character: characterEn, editor: editorEn, play: playEn };
  },
  ru: async () => {
    const [{ srdRu }, { characterRu }, { editorRu }, { playRu }] = await Promise.all([
      import('../srd/ru'),
      import('./ru'),
      import('./editor.ru'),
      import('../play/ru'),
    ]);
    return { srd: srdRu, character: characterRu, editor: editorRu, play: playRu };
  },
};

/** Adds them to a language's texts. The heroes' own texts must be loaded too. */
export async function loadCharacterTexts(language: Language): Promise<CharacterTexts> {
  return Object.assign(TEXTS[language], await LOADERS[language]());
}

/** For code that cannot wait, and whose caller has. */
export function characterTextsOf(t: Texts): CharacterTexts {
  if (!('srd' in t)) throw new Error('loadCharacterTexts has not been awaited');
  return t as CharacterTexts;
}
