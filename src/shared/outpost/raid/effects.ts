// The words that abilities, raiders' deeds, traits and upgrades are written in.

export type Verb =
  | 'damage'
  /** Loses hit points, but never the last. */
  | 'pay'
  | 'heal'
  | 'shield'
  | 'privilege'
  | 'curse'
  | 'disease'
  /** Ends the rest of an ability. */
  | 'ready'
  /** The next `amount` hits deal `MARK_BONUS` more. */
  | 'mark'
  /** Loses this round's intent. */
  | 'root'
  /** Loses this round's intent and the next. */
  | 'sleep'
  /** This round, takes the blows at its neighbours, and every blow is `amount` less. */
  | 'guard'
  | 'shove'
  | 'turn'
  /** The crop of the lane gains `amount` days, or loses them. */
  | 'grow'
  | 'summon';

/** Whom an effect falls on. Friends and foes are those of whoever acts. */
export type Scope =
  | 'target'
  | 'self'
  /** The target, and whoever of its side shares its lane. */
  | 'lane'
  /** Those of the target's side who stand next to it. */
  | 'beside'
  /** The first foe in the actor's own lane. */
  | 'ahead'
  | 'frontRow'
  | 'foes'
  | 'neighbours'
  | 'friends';

/** What must be true of the target. */
export type Condition = 'killed' | 'windingUp' | 'friend' | 'foe';

export interface Effect {
  verb: Verb;
  /** The target, unless it says otherwise. */
  on?: Scope;
  /** The figure is `amount`, plus `might` times the actor's might. */
  amount?: number;
  might?: number;
  when?: Condition;
}

export const MARK_BONUS = 2;
/** A sleep takes a raider of up to this many hit points for each point of might. */
export const SLEEP_PER_MIGHT = 4;

export function figureOf(effect: Effect, might: number): number {
  return (effect.amount ?? 0) + (effect.might ?? 0) * might;
}

/** Whom a defender's order may be aimed at. */
export type Aim =
  /** From a front place: the first raider of the same lane or the next. */
  | 'melee'
  /** Any raider of the same lane or the next. */
  | 'ranged'
  | 'anyRaider'
  | 'ahead'
  /** A raider in a back place, or one that is winding up. */
  | 'unwary'
  | 'drowsy'
  /** A raider that is about to deal damage. */
  | 'striking'
  | 'self'
  | 'ally'
  | 'hurtOrUndead';

export interface Ability {
  aim: Aim;
  /** A second place that the order names: one beside the target, or another raider's. */
  to?: 'sideways' | 'fellow';
  effects: readonly Effect[];
}

/** For `struck` and `fall` the target is whoever dealt the blow. */
export const TRIGGERS = [
  'start',
  'round',
  'attack',
  'ability',
  'move',
  'kill',
  'struck',
  'fall',
] as const;
export type Trigger = (typeof TRIGGERS)[number];

export const STATS = ['hp', 'attack', 'might', 'rest', 'armour', 'cover', 'risesWith'] as const;
export type Stat = (typeof STATS)[number];

/** A trait, an upgrade or a relic: what it adds to a unit's figures, and what it does, and when. */
export interface Perk extends Partial<Record<Stat, number>> {
  /** Replace the aim of the attack, and of the ability. */
  reach?: Aim;
  aim?: Aim;
  on?: Partial<Record<Trigger, readonly Effect[]>>;
}
