import { defenderOf, profileOf, rollParty } from '#engines/outpost/index';
import { nameIn, type Hero, type HeroId } from '#shared/heroes/hero';
import { SKIRMISH_SQUAD } from '#shared/outpost/raid/board';
import type { Candidate } from '#shared/outpost/raid/contract';
import type { Defender } from '#shared/outpost/raid/setup';
import { ok, refuse, type Result } from '#shared/result';
import { freshSeed } from '#shared/seed';
import { texts } from '../language';
import { publish } from '../messages';
import type { Roster } from './roster';

const ROSTER_SHOWN = 48;

interface Member {
  hero: Hero;
  isFromRoster: boolean;
}

/** The heroes picked for a skirmish. They are copies: the roster never changes from here. */
export class Squad {
  readonly #roster: Roster;
  #members: Member[] = [];

  constructor(roster: Roster) {
    this.#roster = roster;
    this.roll({ anew: true });
  }

  get defenders(): Defender[] {
    return this.#members.map(({ hero }) => defenderOf(hero));
  }

  /** In a full squad, the last of those who were rolled here makes way. */
  async enlist(id: HeroId): Promise<Result> {
    const hero = (await this.#roster.list()).find((candidate) => candidate.id === id);
    if (!hero) return refuse('outpost.noSuchHero', {});
    const others = this.#members.filter((member) => member.hero.id !== id);
    const leaving =
      others.length < SKIRMISH_SQUAD ? undefined : others.findLast((one) => !one.isFromRoster);
    const staying = others.filter((member) => member !== leaving);
    if (staying.length >= SKIRMISH_SQUAD)
      return refuse('outpost.squadFull', { max: SKIRMISH_SQUAD });
    return this.#set([...staying, { hero, isFromRoster: true }]);
  }

  dismiss(id: HeroId): Result {
    return this.#set(this.#members.filter(({ hero }) => hero.id !== id));
  }

  roll({ anew }: { anew: boolean }): Result {
    const kept = this.#members.filter(({ isFromRoster }) => isFromRoster || !anew);
    if (kept.length >= SKIRMISH_SQUAD) return refuse('outpost.squadFull', { max: SKIRMISH_SQUAD });
    const rolled = rollParty(
      freshSeed(),
      kept.map(({ hero }) => hero),
    );
    return this.#set([...kept, ...rolled.map((hero) => ({ hero, isFromRoster: false }))]);
  }

  #set(members: Member[]): Result {
    this.#members = members;
    publish('outpost.squad', members.map(candidateOf));
    return ok();
  }
}

/** For a squad, and for a year's leader. */
export async function searchRoster(roster: Roster, query: string): Promise<Result> {
  const wanted = query.trim().toLowerCase();
  const { language } = texts();
  const found = (await roster.list())
    .filter(({ name }) => nameIn(language, name).toLowerCase().includes(wanted))
    .reverse()
    .sort((one, other) => Number(!one.party) - Number(!other.party));
  const heroes = found
    .slice(0, ROSTER_SHOWN)
    .map((hero) => candidateOf({ hero, isFromRoster: true }));
  publish('outpost.roster', { heroes, more: found.length - heroes.length });
  return ok();
}

function candidateOf({ hero, isFromRoster }: Member): Candidate {
  return { ...profileOf(defenderOf(hero)), id: hero.id, isFromRoster };
}
