// What features do at the table, beyond the figures that they put on the sheet.
import { DAMAGE_TYPES, type DamageType } from '#shared/heroes/srd/damageTypes';
import type { FeatureId } from '#shared/heroes/srd/features';
import {
  MELEE_ATTACKS,
  PHYSICAL_DAMAGE,
  saves,
  sways,
  WEAPON_ATTACKS,
  type Lasting,
  type Occasion,
} from './influence';

type ByFeature<Row> = Partial<Record<FeatureId, Row>>;

const STRENGTH_CHECKS: Occasion = { roll: 'check', ability: 'strength' };
const STRENGTH_BLOWS: Occasion = { ...MELEE_ATTACKS, ability: 'strength' };

export const STEADY_INFLUENCES: ByFeature<Pick<Lasting, 'influences' | 'unless'>> = {
  'danger-sense': {
    influences: sways('advantage', saves('dexterity')),
    unless: ['blinded', 'deafened', 'incapacitated'],
  },
  'feral-instinct': { influences: sways('advantage', { roll: 'check', initiative: true }) },
  'indomitable-might': { influences: [{ kind: 'scoreAtLeast', on: STRENGTH_CHECKS }] },
  'improved-divine-smite': {
    influences: [{ kind: 'damageDice', on: MELEE_ATTACKS, type: 'radiant' }],
  },
  'supreme-healing': { influences: [{ kind: 'highestHealing' }] },
};

/** Features that the player switches on. */
export const FEATURE_EFFECTS: ByFeature<Lasting> = {
  rage: {
    influences: [
      ...sways('advantage', STRENGTH_CHECKS, saves('strength')),
      { kind: 'damageBonus', on: STRENGTH_BLOWS },
      { kind: 'resistance', to: PHYSICAL_DAMAGE },
      { kind: 'noSpells' },
    ],
    unless: ['heavy'],
    endsWhenDown: true,
  },
  'reckless-attack': { influences: sways('advantage', STRENGTH_BLOWS), endsWhenDown: true },
  frenzy: { influences: [], during: 'rage', exhausts: true },
  'patient-defense': { influences: sways('advantage', saves('dexterity')), endsWhenDown: true },
  'empty-body': {
    influences: [
      ...sways('advantage', { roll: 'attack' }),
      { kind: 'resistance', to: DAMAGE_TYPES.filter((type) => type !== 'force') },
    ],
  },
  'channel-divinity-sacred-weapon': {
    influences: [{ kind: 'bonus', on: WEAPON_ATTACKS }],
    endsWhenDown: true,
  },
};

/** They give advantage only against some things, which the player must judge. */
export const SAVE_REMINDERS: readonly FeatureId[] = [
  'brave',
  'defensive-tactics-steel-will',
  'dwarven-resilience',
  'fey-ancestry',
  'gnome-cunning',
];

export interface RiderRow {
  on: Occasion;
  /** Left out, it is the weapon's. */
  type?: DamageType;
  /** It burns a slot, and gains a die for each level above the first, up to this many in all. */
  slotDiceUpTo?: number;
}

/** Damage that the player adds once a blow has hit. It is the `dice` or `number` of the line. */
export const RIDERS: ByFeature<RiderRow> = {
  'sneak-attack': { on: { ...WEAPON_ATTACKS, nimble: true } },
  'divine-smite': { on: MELEE_ATTACKS, type: 'radiant', slotDiceUpTo: 5 },
  'divine-strike': { on: WEAPON_ATTACKS, type: 'radiant' },
  'hunters-prey-colossus-slayer': { on: WEAPON_ATTACKS },
  'foe-slayer': { on: WEAPON_ATTACKS },
  'eldritch-invocation-lifedrinker': { on: WEAPON_ATTACKS, type: 'necrotic' },
};

/** Ways to stay up at 0 hit points, in the order in which they are tried. */
export const LAST_STANDS: ByFeature<{ during?: string; save?: { from: number; step: number } }> = {
  'relentless-rage': { during: 'rage', save: { from: 10, step: 5 } },
  'relentless-endurance': {},
};

/** Points that come back by themselves. Those of `initiative` come only when none are left. */
export const REFILLS: ByFeature<{ at: 'initiative' | 'shortRest'; of: FeatureId; count: number }> =
  {
    'superior-inspiration': { at: 'initiative', of: 'bardic-inspiration-d6', count: 1 },
    'perfect-self': { at: 'initiative', of: 'ki', count: 4 },
    'sorcerous-restoration': { at: 'shortRest', of: 'font-of-magic', count: 4 },
  };

/** They have nothing to spend or to roll, and are easily forgotten in a fight. */
export const FIGHT_REMINDERS: readonly FeatureId[] = [
  'countercharm',
  'cunning-action',
  'fighter-fighting-style-protection',
  'fighting-style-protection',
  'hunters-prey-giant-killer',
  'hunters-prey-horde-breaker',
  'intimidating-presence',
  'martial-arts',
  'monk-evasion',
  'multiattack-volley',
  'multiattack-whirlwind-attack',
  'open-hand-technique',
  'overchannel',
  'retaliation',
  'rogue-evasion',
  'sculpt-spells',
  'superior-hunters-defense-evasion',
  'superior-hunters-defense-uncanny-dodge',
  'uncanny-dodge',
];
