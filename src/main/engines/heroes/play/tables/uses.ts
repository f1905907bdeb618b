// What it costs to use a feature, and what follows. A feature with no row here spends one of its
// own uses and rolls its own dice, if it has either.
import type { FeatureId } from '#shared/heroes/srd/features';

export interface Use {
  /** The feature whose uses pay for it, if not its own. A later form of that feature will do. */
  paidBy?: FeatureId;
  /** Left out, it is 1. */
  count?: number | 'asked';
  /** It rolls the dice of the feature that pays. */
  borrowsDice?: true;
  /** What becomes of its dice, its number or the points that were asked for. */
  does?:
    | 'healSelf'
    | 'temporary'
    | 'healing'
    | 'damage'
    | 'recoverSlots'
    | 'refillSlots'
    | 'createSlot'
    | 'slotToPoints'
    | 'burnSlot';
  resting?: true;
}

const ki = (count = 1): Use => ({ paidBy: 'ki', count });
const sorcery = (count: Use['count']): Use => ({ paidBy: 'font-of-magic', count });
const INSPIRATION: Use = { paidBy: 'bardic-inspiration-d6', borrowsDice: true };
const CLERIC_CHANNEL: Use = { paidBy: 'channel-divinity-1-rest' };
const PALADIN_CHANNEL: Use = { paidBy: 'channel-divinity' };
const RECOVERY: Use = { does: 'recoverSlots', resting: true };

export const USES: Partial<Record<FeatureId, Use>> = {
  'cutting-words': INSPIRATION,
  'peerless-skill': INSPIRATION,
  'song-of-rest-d6': { does: 'healing', resting: true },

  'channel-divinity-turn-undead': CLERIC_CHANNEL,
  'channel-divinity-preserve-life': CLERIC_CHANNEL,
  'natural-recovery': RECOVERY,
  'arcane-recovery': RECOVERY,
  'second-wind': { does: 'healSelf' },
  survivor: { does: 'healSelf' },

  'flurry-of-blows': ki(),
  'patient-defense': ki(),
  'step-of-the-wind': ki(),
  'stunning-strike': ki(),
  'diamond-soul': ki(),
  'empty-body': ki(4),
  'quivering-palm': { ...ki(3), does: 'damage' },
  'wholeness-of-body': { does: 'healSelf' },

  'lay-on-hands': { count: 'asked', does: 'healing' },
  'channel-divinity-sacred-weapon': PALADIN_CHANNEL,
  'channel-divinity-turn-the-unholy': PALADIN_CHANNEL,
  'primeval-awareness': { does: 'burnSlot' },

  'flexible-casting-creating-spell-slots': { paidBy: 'font-of-magic', does: 'createSlot' },
  'flexible-casting-converting-spell-slot': { paidBy: 'font-of-magic', does: 'slotToPoints' },
  'metamagic-careful-spell': sorcery(1),
  'metamagic-distant-spell': sorcery(1),
  'metamagic-empowered-spell': sorcery(1),
  'metamagic-extended-spell': sorcery(1),
  'metamagic-heightened-spell': sorcery(3),
  'metamagic-quickened-spell': sorcery(2),
  'metamagic-subtle-spell': sorcery(1),
  'metamagic-twinned-spell': sorcery('asked'),
  'draconic-presence': sorcery(5),

  'dark-ones-blessing': { does: 'temporary' },
  'hurl-through-hell': { does: 'damage' },
  'eldritch-master': { does: 'refillSlots' },
};

/** Their uses or dice are spent through another feature or an attack, never by themselves. */
export const NO_USE_OF_THEIR_OWN: readonly FeatureId[] = [
  'breath-weapon',
  'channel-divinity',
  'channel-divinity-1-rest',
  'font-of-magic',
  'ki',
  'martial-arts',
];

/** The sorcery points that a new slot costs, from level 1 up. */
export const SLOT_PRICES = [2, 3, 5, 6, 7];
export const HIGHEST_RECOVERED_SLOT = 5;
