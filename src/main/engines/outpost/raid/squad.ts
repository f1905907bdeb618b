// From the heroes' engine to the line of battle.
import type { Role } from '#shared/battle/races';
import { clamp } from '#shared/clamp';
import { CLASSES } from '#shared/heroes/classes';
import type { Hero } from '#shared/heroes/hero';
import { SKIRMISH_SQUAD } from '#shared/outpost/raid/board';
import { MIGHT, MILITIA } from '#shared/outpost/raid/defenders';
import { TRAIT_OF } from '#shared/outpost/raid/perks';
import type { Defender } from '#shared/outpost/raid/setup';
import { briefSheetOf, recruit } from '../../heroes/index';

const BASE_HP = 2;

/** A hero with no class takes up arms as a fighter. */
export function defenderOf(hero: Hero): Defender {
  const { name, race, class: classId = 'fighter', abilities, appearance } = briefSheetOf(hero);
  const { hitDie, keyAbilities } = CLASSES[classId];
  return {
    who: { kind: 'hero', name, class: classId, appearance },
    hp: Math.max(1, hitDie + BASE_HP + abilities.constitution.modifier),
    might: clamp(abilities[keyAbilities[0]].modifier, MIGHT.min, MIGHT.max),
    perks: race ? [TRAIT_OF[race]] : [],
  };
}

export function militiaOf(role: Role): Defender {
  return { who: { kind: 'militia', role }, hp: MILITIA[role].hp, might: MIGHT.min, perks: [] };
}

/** The party that the heroes' engine rolls from this seed, beside those who are `kept`. */
export function rollParty(seed: string, kept: readonly Hero[] = []): Hero[] {
  const party = recruit({ seed, size: SKIRMISH_SQUAD, method: '4d6' }, {}, kept);
  return party.ok ? party.value : [];
}
