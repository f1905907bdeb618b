import { valueOf, type Edits } from '#shared/battle/figures';
import type { UnitInfo } from '#shared/battle/log';
import { attacksOf, KITS, type Ability, type Spell } from '#shared/battle/races';
import { bitsOf, type Bits } from './group';
import type { Squad } from './squad';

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
}

export class Unit implements Bits {
  readonly info: UnitInfo;
  readonly squad: Squad;
  /** Its own bit in its squad's groups. */
  readonly low: number = 0;
  readonly high: number = 0;
  readonly skills: Skill[];
  /** Its strongest attack, if it has any. */
  readonly weapon: Skill | undefined;
  /** In grains. */
  hp = 0;

  constructor(info: UnitInfo, squad: Squad, index: number, edits: Edits) {
    const { race, role } = info;
    const spells = (KITS[race][role].spells ?? []).map((spell) => skillOf(spell, spell, 0));
    const attacks = attacksOf(race, role).map((attack) =>
      skillOf(attack, 'attack', valueOf(edits, `${race}.${role}.${attack}`)),
    );
    this.info = info;
    this.squad = squad;
    ({ low: this.low, high: this.high } = bitsOf(index));
    this.skills = [...spells, ...attacks];
    this.weapon = attacks.toSorted((a, b) => b.figure - a.figure)[0];
    this.hp = info.fullHp * GRAINS_PER_HP;
  }

  get privileged(): boolean {
    return this.squad.privileged.has(this);
  }

  get diseased(): boolean {
    return this.squad.diseased.has(this);
  }
}

function skillOf(ability: Ability, action: Skill['action'], figure: number): Skill {
  return { ability, action, figure, hundredths: Math.round(figure * 100) };
}
