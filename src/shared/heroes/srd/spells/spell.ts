// The shape of a spell's row. The figures are the SRD 5.1's; the words are in `texts/srd/spells`.
import type { Ability } from '../../abilities';
import type { ClassId } from '../../classes';
import type { DamageType } from '../damageTypes';

export const SCHOOLS = [
  'abjuration',
  'conjuration',
  'divination',
  'enchantment',
  'evocation',
  'illusion',
  'necromancy',
  'transmutation',
] as const;
export type School = (typeof SCHOOLS)[number];

/** The character levels at which a cantrip's `growth` adds one more die or beam. */
export const CANTRIP_GROWTH_LEVELS = [5, 11, 17] as const;

export type TimeUnit = 'round' | 'minute' | 'hour' | 'day';
type Span = readonly [count: number, unit: TimeUnit];
type Dice = readonly [count: number, sides: number];

/** `dice + flat`, plus the casting modifier if `modifier` is set. */
export interface Amount {
  dice?: Dice;
  flat?: number;
  modifier?: true;
  /** Added for each slot level above the spell's own, or for each two if `every` is 2. */
  perSlot?: { dice?: number; flat?: number; every?: 2 };
}

interface Damage extends Amount {
  /** A list is a choice of one. `weapon` is the type of the attack that the dice are added to. */
  type: DamageType | readonly DamageType[] | 'weapon';
}

interface Healing extends Amount {
  /** Without it, lost hit points come back. `maximum` raises both the maximum and the current. */
  as?: 'temporary' | 'maximum';
}

interface Save {
  ability: Ability;
  /**
   * What a success does. `half`: half damage and no other effect. `negates`: nothing happens.
   * `partial`: full damage but no other effect. `ends`: the effect, already on, stops.
   */
  success: 'half' | 'negates' | 'partial' | 'ends';
}

interface Count {
  count: number;
  /** Added for each slot level above the spell's own. */
  perSlot?: number;
}

export interface Area {
  shape: 'sphere' | 'circle' | 'cylinder' | 'cube' | 'square' | 'cone' | 'line' | 'wall';
  /** The radius of a round shape, the side of a cube or square, the length of the rest. */
  feet: number;
  /** Feet added for each slot level above the spell's own. */
  perSlot?: number;
}

export interface Spell {
  /** 0 is a cantrip. */
  level: number;
  school: School;
  classes: readonly ClassId[];
  time: 'action' | 'bonus-action' | 'reaction' | Span;
  /** A bare number is feet. */
  range: number | { miles: number } | 'self' | 'touch' | 'sight' | 'unlimited' | 'special';
  /** Verbal, somatic, material. */
  components: 'V' | 'S' | 'VS' | 'VM' | 'SM' | 'VSM';
  /** Only a material that a focus cannot replace. `cost` is the least for one casting, in gold. */
  material?: { cost?: number; consumed: boolean };
  duration: 'instant' | 'until-dispelled' | 'special' | Span;
  concentration?: true;
  ritual?: true;

  area?: Area;
  /** Given where a higher slot adds targets. */
  targets?: Count;
  attack?: 'melee' | 'ranged';
  save?: Save;
  /** Beams, rays or darts. Each deals `damage`, with an attack roll of its own if there is one. */
  shots?: Count;
  /** Dealt together. */
  damage?: readonly Damage[];
  /** Each is rolled on its own: on a later turn, for another use of the spell, or as a mishap. */
  otherDamage?: readonly Damage[];
  healing?: Healing;
  /** How many hit points' worth of creatures the spell takes hold of. */
  pool?: Amount;
  /** Dice that are none of the above, such as the one that a blessing adds to a roll. */
  otherDice?: readonly Dice[];
  /** Saves that come up besides `save`. */
  otherSaves?: readonly Ability[];
  /** What a cantrip gains at each of `CANTRIP_GROWTH_LEVELS`: a damage die, or a shot. */
  growth?: 'dice' | 'shots';
  /** What a higher slot improves, where no `perSlot` says it. The summary has the steps. */
  higherSlot?: 'duration' | 'potency';
}
