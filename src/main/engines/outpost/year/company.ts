// The heroes and the militia: who they are, who fights, and what they eat.
import type { Role } from '#shared/battle/races';
import { CLASSES, type ClassId } from '#shared/heroes/classes';
import type { Hero } from '#shared/heroes/hero';
import { RACES } from '#shared/heroes/races';
import { sum } from '#shared/lists';
import { UPGRADES_OF, type PerkId } from '#shared/outpost/raid/perks';
import type { Defender } from '#shared/outpost/raid/setup';
import { FIRST_OF_WINTER, seasonOf, SEASONS } from '#shared/outpost/year/calendar';
import { HERO_COST } from '#shared/outpost/year/goods';
import type { Word } from '#shared/outpost/year/moves';
import {
  MILITIA_CALLED,
  RAIDS_FOR_LEVEL,
  TAVERN_GUESTS,
  type Holder,
} from '#shared/outpost/year/rules';
import {
  arrange,
  briefSheetOf,
  newHero,
  RELEASED_CLASSES,
  RELEASED_RACES,
  rollsOf,
  settleChoices,
} from '../../heroes/index';
import { Random } from '../../random';
import { defenderOf, militiaOf } from '../raid/squad';
import { boonsOf, type Member, type Outpost, type Year } from './state';

/** How much more than a stranger's the raid's bots mind each one's fall. */
const STAKE = { militia: -6, hero: 4, wounded: 30 };

/** A short seed of its own for one part of a year, however long the year's is. */
export function seedFor(seed: string, ...part: (string | number)[]): string {
  const random = new Random(seed, ...part);
  return Array.from({ length: 8 }, () => random.below(36).toString(36)).join('');
}

export function rollHero(seed: string, day: number, id: ClassId): Hero {
  const own = seedFor(seed, 'hero', day, id);
  const suited = RELEASED_RACES.filter((race) => RACES[race].bonuses[CLASSES[id].keyAbilities[0]]);
  const race = new Random(own, 'race').pick(suited);
  const hero = newHero(rollsOf(own, '4d6').next().value, { race, class: id });
  const arranged = arrange(hero);
  return { ...(arranged.ok ? arranged.value : hero), keepsName: true };
}

/** One of the roster, as at level 1. */
export function copyOfHero({ id, name, roll, race, look, choices, ...hero }: Hero): Hero {
  const lineage = { race, class: hero.class ?? 'fighter' };
  const bonuses = choices.bonuses && { bonuses: choices.bonuses };
  return settleChoices({
    id,
    name,
    keepsName: true,
    roll,
    ...lineage,
    look,
    choices: bonuses ?? {},
  });
}

export function memberOf(hero: Hero, day: number): Member {
  const { name, class: id = 'fighter', appearance, abilities } = briefSheetOf(hero);
  const modifiers = sum(Object.values(abilities).map(({ modifier }) => modifier));
  return {
    hero,
    person: { name, class: id, appearance },
    base: defenderOf(hero),
    price: Math.max(HERO_COST.least, HERO_COST.base + HERO_COST.perModifier * modifiers),
    // A raid for each season gone, so that one who replaces the dead is of some use.
    experience: SEASONS.indexOf(seasonOf(day)),
    upgrades: [],
    gear: [],
    isResting: false,
    deeds: { joinedOn: day, raids: 0, kills: 0, wounds: 0, chiefs: [] },
  };
}

/** Of classes that the company lacks. */
export function guestsOf({ origin: { seed }, day, heroes }: Year): Member[] {
  return new Random(seed, 'tavern', day)
    .shuffled(RELEASED_CLASSES)
    .filter((id) => !withClass(heroes, id))
    .slice(0, TAVERN_GUESTS)
    .map((id) => memberOf(rollHero(seed, day, id), day));
}

export function withClass(members: readonly Member[], id: ClassId): Member | undefined {
  return members.find(({ person }) => person.class === id);
}

export function changeMember(outpost: Outpost, member: Member, change: Partial<Member>): void {
  outpost.heroes = outpost.heroes.map((one) => (one === member ? { ...one, ...change } : one));
}

/** Until the level after the one that the hero has taken an upgrade for; none at the last. */
export function raidsToLevel({ rules }: Outpost, member: Member): number | undefined {
  const needed = RAIDS_FOR_LEVEL[member.upgrades.length];
  return needed && Math.max(0, needed - rules.schooling - member.experience);
}

export function upgradesDue(outpost: Outpost, member: Member): readonly Word<'upgrade'>[] {
  if (raidsToLevel(outpost, member) !== 0) return [];
  return UPGRADES_OF[member.person.class][member.upgrades.length] ?? [];
}

export function fightersOf({ heroes, rules }: Outpost): Member[] {
  return heroes.filter(({ isResting }) => !isResting).slice(0, rules.squad);
}

export function volunteersOf(outpost: Outpost): Role[] {
  const called = MILITIA_CALLED + Math.min(outpost.graves.length, 1);
  const room = outpost.rules.squad - fightersOf(outpost).length;
  return outpost.militia.slice(0, Math.min(called, room));
}

export function eatenOn(outpost: Outpost, day: number): number {
  const { heroes, rules } = outpost;
  const mouths = Math.max(0, heroes.length + volunteersOf(outpost).length - rules.freeMouths);
  return mouths * (day >= FIRST_OF_WINTER ? rules.winterRation : 1);
}

export function perksFor(outpost: Outpost, ...holders: Holder[]): PerkId[] {
  return boonsOf(outpost).flatMap(({ gives }) =>
    gives && holders.includes(gives.to) ? gives.perk : [],
  );
}

export function heroInLine(outpost: Outpost, { base, healsOn, upgrades, gear }: Member): Defender {
  const relics = healsOn ? perksFor(outpost, 'squad', 'wounded') : perksFor(outpost, 'squad');
  return {
    ...base,
    hp: Math.max(1, base.hp - (healsOn ? outpost.rules.woundHp : 0)),
    // Upgrades come after relics, so that an upgrade's longer reach is the one that counts.
    perks: [...base.perks, ...relics, ...upgrades, ...gear],
    stake: healsOn ? STAKE.wounded : STAKE.hero,
  };
}

export function volunteerInLine(outpost: Outpost, role: Role): Defender {
  return { ...militiaOf(role), perks: perksFor(outpost, 'squad', 'militia'), stake: STAKE.militia };
}
