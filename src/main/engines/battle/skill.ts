import { valueOf, type Edits } from '#shared/battle/figures';
import type { UnitInfo } from '#shared/battle/log';
import { attacksOf, KITS, type Ability, type Spell } from '#shared/battle/races';

/**
 * Inside the engine, HP and damage are whole millionths. A figure and both multipliers have two
 * decimal places at most, so every blow is exact, and ten blows of 0.1 take exactly 1 HP.
 */
export const GRAINS_PER_HP = 1_000_000;

export interface Skill {
  ability: Ability;
  action: 'attack' | Spell;
  /** The damage before any multiplier. A spell has none. */
  figure: number;
  /** The same in hundredths of an HP. */
  hundredths: number;
  /** And in grains. */
  plainBlow: number;
}

/** What a unit can do, in the order that the dice know. */
export function skillsOf({ race, role }: UnitInfo, edits: Edits): Skill[] {
  const spells = (KITS[race][role].spells ?? []).map((spell) => skillOf(spell, spell, 0));
  const attacks = attacksOf(race, role).map((attack) =>
    skillOf(attack, 'attack', valueOf(edits, `${race}.${role}.${attack}`)),
  );
  return [...spells, ...attacks];
}

function skillOf(ability: Ability, action: Skill['action'], figure: number): Skill {
  const hundredths = Math.round(figure * 100);
  return { ability, action, figure, hundredths, plainBlow: hundredths * 100 * 100 };
}
