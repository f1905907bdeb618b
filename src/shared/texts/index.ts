import type { battleEn } from '../battle/texts/en';
import { commonEn } from '../common/texts/en';
import { commonRu } from '../common/texts/ru';
import type { farmEn } from '../farm/texts/en';
import { ownerOf, type Game } from '../games';
import type { heroesEn } from '../heroes/texts/en';
import type { Language } from '../language';
import type { outpostEn } from '../outpost/texts/en';
import type { Refusal, Refusals } from '../result';
import { NUMBERS, type Numbers } from './grammar';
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
  outpost: typeof outpostEn;
}

/** A game's part is there once `loadTexts` has fetched it, which whoever starts the game does. */
export const TEXTS = {
  en: { language: 'en', format: NUMBERS.en, common: commonEn },
  ru: { language: 'ru', format: NUMBERS.ru, common: commonRu },
} as Record<Language, Texts>;

const LOADERS: { [G in Game]: Record<Language, () => Promise<Texts[G]>> } = {
  battle: {
    en: async () => (await import('../battle/texts/en')).battleEn,
    ru: async () => (await import('../battle/texts/ru')).battleRu,
  },
  farm: {
    en: async () => (await import('../farm/texts/en')).farmEn,
    ru: async () => (await import('../farm/texts/ru')).farmRu,
  },
  heroes: {
    en: async () => (await import('../heroes/texts/en')).heroesEn,
    ru: async () => (await import('../heroes/texts/ru')).heroesRu,
  },
  outpost: {
    en: async () => (await import('../outpost/texts/en')).outpostEn,
    ru: async () => (await import('../outpost/texts/ru')).outpostRu,
  },
};

/** In both languages, so that the player can switch at any moment. */
export async function loadTexts<G extends Game>(game: G): Promise<void> {
  [TEXTS.en[game], TEXTS.ru[game]] = await Promise.all([LOADERS[game].en(), LOADERS[game].ru()]);
}

/** The sentence that tells the player why. A game's refusal needs that game's texts. */
export function explain(t: Texts, { code, details, file }: Refusal): string {
  const wording: Partial<Wording<Refusals>> = t[ownerOf(code) ?? 'common'].refusals;
  const figures = 'text' in details ? { ...details, text: shorten(details.text) } : details;
  const sentence = (wording[code] as (figures: unknown) => string)(figures);
  return file === undefined ? sentence : t.common.aboutFile(file, sentence);
}
