import { clamp } from '#shared/clamp';
import { isComplete, type CompleteHero } from '#shared/heroes/character/complete';
import type { MakeOrder, PartyOrder, RollOrder, Scope } from '#shared/heroes/contract';
import {
  isSeeded,
  type Hero,
  type HeroId,
  type HouseRules,
  type Roster,
  type SeededMethod,
} from '#shared/heroes/hero';
import { MAX_PARTY_SIZE, MAX_ROSTER_SIZE } from '#shared/heroes/limits';
import type { PlayAction } from '#shared/heroes/play/actions';
import type { Change } from '#shared/heroes/views';
import { ok, refuse, type Result } from '#shared/result';
import { checkLevel } from './character/bounds';
import { differenceOf } from './character/difference';
import { completeHero, makeCharacter } from './character/quickBuild';
import { makeRoll, newHero, withRoll } from './hero';
import { checkRules } from './houseRules';
import { claimId } from './ids';
import { recruit } from './party';
import { playTogether } from './play/together';
import { readyRoll } from './scores';

export const EMPTY_ROSTER: Roster = { heroes: [], houseRules: {} };
const MAX_UNDO_STEPS = 100;
const GONE = refuse('heroes.gone', {});
const NO_LEVEL = refuse('heroes.noLevel', {});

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

  /** The selected hero's row. */
  get selected(): number {
    return this.#selected;
  }

  get lastChange(): Change | undefined {
    return this.#history.at(-1)?.change;
  }

  heroesIn(scope: Scope): readonly Hero[] {
    const { heroes } = this.#roster;
    if (scope === 'roster') return heroes;
    return heroes.filter((hero) => (scope === 'party' ? hero.party : hero.id === scope.id));
  }

  character(id: HeroId): Result<CompleteHero> {
    const hero = this.#roster.heroes[this.#rowOf(id)];
    if (!hero) return GONE;
    return isComplete(hero) ? ok(hero) : NO_LEVEL;
  }

  select(id: HeroId): Result {
    const row = this.#rowOf(id);
    if (row < 0) return GONE;
    this.#selected = row;
    return ok();
  }

  /** Goes down or up the roster, and stops at its ends. */
  moveSelection(rows: number): Result {
    this.#selected = nearestRow(this.#selected + rows, this.#roster.heroes);
    return ok();
  }

  add(...newcomers: Hero[]): Result {
    const { heroes } = this.#roster;
    return this.#commit({ heroes: [...heroes, ...withFreeIds(newcomers, heroes)] }, heroes.length);
  }

  /** Adds a hero with no race and no class. */
  roll(order: RollOrder & { seed: string }): Result {
    const roll = makeRoll(order, this.#roster.houseRules);
    if (!roll.ok) return roll;
    // Without dice every new hero has the same scores, which would give them all one name.
    const diceless = order.method === 'array' || order.method === 'points';
    return this.add(newHero(roll.value, {}, diceless ? order.seed : undefined));
  }

  /** Adds a complete character. */
  make(order: MakeOrder & { seed: string }): Result {
    const { method, seed } = order;
    const level = checkLevel(order.level);
    if (!level.ok) return level;
    if (method === 'array' || method === 'points') {
      return this.add(makeCharacter(readyRoll(method), order, seed));
    }
    const roll = makeRoll(order, this.#roster.houseRules);
    return roll.ok ? this.add(makeCharacter(roll.value, order)) : roll;
  }

  complete(id: HeroId, level: number): Result {
    return this.change(id, (hero) => {
      if (isComplete(hero)) return refuse('heroes.hasLevel', {});
      const allowed = checkLevel(level);
      return allowed.ok ? ok(completeHero(hero, level)) : allowed;
    });
  }

  /** Gives a hero new dice, and keeps the rest. */
  reroll(id: HeroId, seed: string): Result {
    return this.change(id, (hero) => {
      const { method } = hero.roll;
      if (!isSeeded(method)) return refuse('heroes.notSeeded', {});
      const roll = makeRoll({ method, seed }, this.#roster.houseRules);
      return roll.ok ? ok(withRoll(hero, roll.value)) : roll;
    });
  }

  /** The player's own work on a hero, after which no roll of the party discards that hero. */
  change(id: HeroId, edit: (hero: Hero) => Result<Hero>): Result {
    return this.#replace(id, (hero) => edit(touched(hero)));
  }

  changeCharacter(id: HeroId, edit: (hero: CompleteHero) => Result<Hero>): Result {
    return this.change(id, (hero) => (isComplete(hero) ? edit(hero) : NO_LEVEL));
  }

  delete(id: HeroId): Result {
    const row = this.#rowOf(id);
    const hero = this.#roster.heroes[row];
    if (!hero) return GONE;
    const heroes = this.#roster.heroes.toSpliced(row, 1);
    const selected = nearestRow(this.#selected - (row < this.#selected ? 1 : 0), heroes);
    return this.#commit({ heroes }, selected, { kind: 'deletion', name: hero.name });
  }

  setHouseRules(method: SeededMethod, houseRules: HouseRules): Result {
    const allowed = checkRules(method, houseRules);
    return allowed.ok ? this.#commit({ houseRules }) : allowed;
  }

  /**
   * Replaces the members who are not locked. Those who are keep their places, and one whom the
   * player made or edited leaves only the party.
   */
  rollParty(order: PartyOrder & { seed: string }): Result {
    const { heroes: before, houseRules } = this.#roster;
    const locked = before.filter(({ party }) => party === 'locked');
    const recruited = recruit(order, houseRules, locked);
    if (!recruited.ok) return recruited;
    const isDiscarded = (hero: Hero): boolean => hero.party === 'member' && !!hero.untouched;
    const waiting = withFreeIds(
      recruited.value,
      before.filter((hero) => !isDiscarded(hero)),
    );
    const heroes = before.flatMap((hero) => {
      if (isDiscarded(hero)) return waiting.splice(0, 1);
      return hero.party === 'member' ? outOfParty(hero) : hero;
    });
    heroes.push(...waiting);
    return this.#commit(
      { heroes },
      heroes.findIndex(({ party }) => party),
    );
  }

  /** Takes a hero into the party, locks or unlocks them, or with no `party` lets them go. */
  enlist(id: HeroId, party: Hero['party']): Result {
    return this.#replace(id, (hero) => {
      if (!party) return ok(outOfParty(hero));
      const noRoom = !hero.party && this.heroesIn('party').length >= MAX_PARTY_SIZE;
      return noRoom ? refuse('heroes.partyFull', { max: MAX_PARTY_SIZE }) : ok({ ...hero, party });
    });
  }

  /** The members stay in the roster, out of the next party's reach. */
  disband(): Result {
    return this.#commit({
      heroes: this.#roster.heroes.map((hero) => (hero.party ? outOfParty(hero) : hero)),
    });
  }

  play(ids: readonly HeroId[], action: PlayAction, seed: string): Result {
    const played = playTogether(this.#roster.heroes, ids, action, seed);
    return played.ok ? this.#commit({ heroes: played.value }) : played;
  }

  undo(): Result {
    const step = this.#history.pop();
    if (!step) return refuse('heroes.nothingToUndo', {});
    this.#roster = step.roster;
    this.#selected = step.selected;
    return ok();
  }

  #rowOf(id: HeroId): number {
    return this.#roster.heroes.findIndex((hero) => hero.id === id);
  }

  #replace(id: HeroId, edit: (hero: Hero) => Result<Hero>): Result {
    const { heroes } = this.#roster;
    const row = this.#rowOf(id);
    const hero = heroes[row];
    if (!hero) return GONE;
    const edited = edit(hero);
    if (!edited.ok) return edited;
    const change = changeOf(hero, edited.value);
    return this.#commit({ heroes: heroes.with(row, edited.value) }, this.#selected, change);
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

function changeOf(before: Hero, after: Hero): Change {
  const isRebuilt =
    isComplete(before) && isComplete(after) && before.character.levels !== after.character.levels;
  return {
    kind: 'other',
    id: after.id,
    difference: isRebuilt ? differenceOf(before, after) : undefined,
  };
}

function nearestRow(row: number, heroes: readonly Hero[]): number {
  return clamp(row, 0, heroes.length - 1);
}

function touched(hero: Hero): Hero {
  return hero.untouched ? { ...hero, untouched: undefined } : hero;
}

function outOfParty(hero: Hero): Hero {
  return { ...touched(hero), party: undefined };
}

/** One seed rolled twice gives one id twice. */
function withFreeIds(newcomers: Hero[], others: readonly Hero[]): Hero[] {
  const taken = new Set(others.map(({ id }) => id));
  return newcomers.map((hero) => ({ ...hero, id: claimId(hero.id, taken) }));
}
