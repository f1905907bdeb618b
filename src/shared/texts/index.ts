import { battleEn } from '../battle/texts/en';
import { battleRu } from '../battle/texts/ru';
import { commonEn } from '../common/texts/en';
import { commonRu } from '../common/texts/ru';
import { farmEn } from '../farm/texts/en';
import { farmRu } from '../farm/texts/ru';
import { heroesEn } from '../heroes/texts/en';
import { heroesRu } from '../heroes/texts/ru';
import type { Language } from '../language';
import type { Refusal, Refusals } from '../result';
import { en, ru, type Numbers } from './grammar';
import { shorten } from './shorten';
import type { Wording } from './wording';

/** Every text of the window, the menus, the logs and the terminal, in one language. */
export interface Texts {
  language: Language;
  format: Numbers;
  common: typeof commonEn;
  battle: typeof battleEn;
  farm: typeof farmEn;
  heroes: typeof heroesEn;
}

export const TEXTS: Record<Language, Texts> = {
  en: {
    language: 'en',
    format: en,
    common: commonEn,
    battle: battleEn,
    farm: farmEn,
    heroes: heroesEn,
  },
  ru: {
    language: 'ru',
    format: ru,
    common: commonRu,
    battle: battleRu,
    farm: farmRu,
    heroes: heroesRu,
  },
};

function wordingOf({ common, battle, farm, heroes }: Texts): Wording<Refusals> {
  return { ...common.refusals, ...battle.refusals, ...farm.refusals, ...heroes.refusals };
}

const WORDINGS = { en: wordingOf(TEXTS.en), ru: wordingOf(TEXTS.ru) };

/** The sentence that tells the player why. */
export function explain(t: Texts, { code, details, file }: Refusal): string {
  const figures = 'text' in details ? { ...details, text: shorten(details.text) } : details;
  const sentence = (WORDINGS[t.language][code] as (figures: unknown) => string)(figures);
  return file === undefined ? sentence : t.common.aboutFile(file, sentence);
}
