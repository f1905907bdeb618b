import type { CompleteHero } from '#shared/heroes/character/complete';
import type { FullSheet } from '#shared/heroes/character/sheet';
import type { LoggedRoll, Note } from '#shared/heroes/play/log';
import type { PlayState } from '#shared/heroes/play/state';
import type { Random } from '../../random';
import { acting, type Acting } from './influences';
import { standingOf, type Standing } from './standing';

export type Dice = Pick<Random, 'below'>;

/** One action in the making: the hero as it has left them so far, and what the log is to say. */
export class Turn {
  #hero: CompleteHero;
  #standing: Standing | undefined;
  readonly #dice: Dice;
  readonly rolls: LoggedRoll[] = [];
  readonly notes: Note[] = [];

  constructor(hero: CompleteHero, dice: Dice) {
    this.#hero = hero;
    this.#dice = dice;
  }

  get hero(): CompleteHero {
    return this.#hero;
  }

  set hero(hero: CompleteHero) {
    this.#hero = hero;
    this.#standing = undefined;
  }

  get play(): PlayState {
    return this.#hero.character.play ?? {};
  }

  get sheet(): FullSheet {
    return (this.#standing ??= standingOf(this.#hero)).sheet;
  }

  get influences(): Acting[] {
    return (this.#standing ??= standingOf(this.#hero)).influences;
  }

  is(kind: 'helpless' | 'noSpells'): boolean {
    return acting(this.influences, kind).length > 0;
  }

  throwDie(sides: number): number {
    return this.#dice.below(sides) + 1;
  }

  set(changes: PlayState): void {
    const kept = Object.entries({ ...this.play, ...changes }).filter(([key, value]) =>
      key === 'initiative' ? value !== undefined : !isEmpty(value),
    );
    const play = kept.length > 0 ? Object.fromEntries(kept) : undefined;
    this.hero = { ...this.#hero, character: { ...this.#hero.character, play } };
  }

  note(kind: Note['kind'], details: Omit<Note, 'kind'> = {}): void {
    this.notes.push({ kind, ...details });
  }
}

function isEmpty(value: unknown): boolean {
  return !value || (typeof value === 'object' && Object.keys(value).length === 0);
}
