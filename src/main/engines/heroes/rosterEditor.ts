import { clamp } from '#shared/clamp';
import type { PartyOrder, RollOrder, Scope } from '#shared/heroes/contract';
import {
  isSeeded,
  type Hero,
  type HouseRules,
  type Roster,
  type SeededMethod,
} from '#shared/heroes/hero';
import { MAX_PARTY_SIZE, MAX_ROSTER_SIZE } from '#shared/heroes/limits';
import type { Change } from '#shared/heroes/views';
import { ok, refuse, type Result } from '#shared/result';
import { makeRoll, newHero } from './hero';
import { checkRules } from './houseRules';
import { drawName } from './names';
import { recruit } from './party';

export const EMPTY_ROSTER: Roster = { heroes: [], houseRules: {} };
const MAX_UNDO_STEPS = 100;
const NO_HERO = refuse('heroes.noHero', {});

/** A roster at work: who is selected, and what can be undone. A roster is never changed in place. */
export class RosterEditor {
  #roster: Roster;
  #selected = 0;
  readonly #history: { roster: Roster; selected: number; change: Change }[] = [];

  constructor(roster: Roster) {
    this.#roster = roster;
  }

  get roster(): Roster {
    return this.#roster;
  }

  get selected(): number {
    return this.#selected;
  }

  get lastChange(): Change | undefined {
    return this.#history.at(-1)?.change;
  }

  heroesIn(scope: Scope): readonly Hero[] {
    const { heroes } = this.#roster;
    if (scope === 'hero') return heroes.slice(this.#selected, this.#selected + 1);
    return scope === 'party' ? heroes.filter((hero) => hero.party) : heroes;
  }

  select(index: number): Result {
    if (!this.#roster.heroes[index]) return NO_HERO;
    this.#selected = index;
    return ok();
  }

  /** Adds a hero with no race and no class. */
  roll(order: RollOrder & { seed: string }): Result {
    const { heroes, houseRules } = this.#roster;
    const roll = makeRoll(order, houseRules);
    if (!roll.ok) return roll;
    const hero = newHero(roll.value);
    // Without dice every new hero has the same scores, which would give them all one name.
    if (order.method === 'array' || order.method === 'points') hero.name = drawName(order.seed);
    return this.#commit({ heroes: [...heroes, hero] }, heroes.length);
  }

  /** Gives the selected hero new dice, and keeps the rest. */
  reroll(seed: string): Result {
    return this.change((hero) => {
      const { method } = hero.roll;
      if (!isSeeded(method)) return refuse('heroes.notSeeded', {});
      const roll = makeRoll({ method, seed }, this.#roster.houseRules);
      return roll.ok ? ok({ ...hero, roll: roll.value }) : roll;
    });
  }

  change(edit: (hero: Hero) => Result<Hero>, index = this.#selected): Result {
    const { heroes } = this.#roster;
    const hero = heroes[index];
    if (!hero) return NO_HERO;
    const edited = edit(hero);
    return edited.ok ? this.#commit({ heroes: heroes.with(index, edited.value) }) : edited;
  }

  delete(): Result {
    const hero = this.#roster.heroes[this.#selected];
    if (!hero) return NO_HERO;
    const heroes = this.#roster.heroes.toSpliced(this.#selected, 1);
    const next = clamp(this.#selected, 0, heroes.length - 1);
    return this.#commit({ heroes }, next, { kind: 'deletion', name: hero.name });
  }

  setHouseRules(method: SeededMethod, houseRules: HouseRules): Result {
    const allowed = checkRules(method, houseRules);
    return allowed.ok ? this.#commit({ houseRules }) : allowed;
  }

  /** Replaces the members who are not locked. Those who are keep their places. */
  rollParty(order: PartyOrder & { seed: string }): Result {
    const locked = this.#roster.heroes.filter(({ party }) => party === 'locked');
    const recruited = recruit(order, this.#roster.houseRules, locked);
    if (!recruited.ok) return recruited;
    const waiting = recruited.value;
    const heroes = this.#roster.heroes.flatMap((hero) =>
      hero.party === 'member' ? waiting.splice(0, 1) : hero,
    );
    heroes.push(...waiting);
    return this.#commit(
      { heroes },
      heroes.findIndex(({ party }) => party),
    );
  }

  /** Takes a hero into the party, locks or unlocks them, or with no `party` lets them go. */
  enlist(index: number, party: Hero['party']): Result {
    return this.change((hero) => {
      const noRoom = party && !hero.party && this.heroesIn('party').length >= MAX_PARTY_SIZE;
      return noRoom ? refuse('heroes.partyFull', { max: MAX_PARTY_SIZE }) : ok({ ...hero, party });
    }, index);
  }

  /** The members stay in the roster, out of the next party's reach. */
  disband(): Result {
    return this.#commit({
      heroes: this.#roster.heroes.map((hero) => ({ ...hero, party: undefined })),
    });
  }

  undo(): Result {
    const step = this.#history.pop();
    if (!step) return refuse('heroes.nothingToUndo', {});
    this.#roster = step.roster;
    this.#selected = step.selected;
    return ok();
  }

  #commit(
    parts: Partial<Roster>,
    selected = this.#selected,
    change: Change = { kind: 'other' },
  ): Result {
    const roster = { ...this.#roster, ...parts };
    const count = roster.heroes.length;
    if (count > MAX_ROSTER_SIZE)
      return refuse('heroes.rosterFull', { count, max: MAX_ROSTER_SIZE });
    this.#history.push({ roster: this.#roster, selected: this.#selected, change });
    if (this.#history.length > MAX_UNDO_STEPS) this.#history.shift();
    this.#roster = roster;
    this.#selected = selected;
    return ok();
  }
}
