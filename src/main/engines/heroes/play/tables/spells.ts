import type { SpellId } from '#shared/heroes/srd/spells/index';
import {
  ATTACKS,
  CHECKS,
  PHYSICAL_DAMAGE,
  saves,
  SAVES,
  sways,
  WEAPON_ATTACKS,
  type Influence,
  type Lasting,
  type Occasion,
} from './influence';

export interface SpellEffect extends Lasting {
  /** Casting it puts it on the caster. Any other is given to whomever the player chooses. */
  onCaster?: true;
  /** It is cast on enemies, so it is offered to no friend. */
  hostile?: true;
}

function d4(sign: 1 | -1, ...occasions: Occasion[]): Influence[] {
  return occasions.map((on) => ({ kind: 'die', on, dice: '1d4', sign }));
}

const DEXTERITY_SAVES = saves('dexterity');

/** The spells that change a hero's own figures or rolls for as long as they last. */
// prettier-ignore
export const SPELL_EFFECTS: Partial<Record<SpellId, SpellEffect>> = {
  bane:                 { influences: d4(-1, ATTACKS, SAVES), hostile: true },
  barkskin:             { influences: [{ kind: 'armorAtLeast', base: 16 }] },
  bless:                { influences: d4(1, ATTACKS, SAVES) },
  'divine-favor':       { influences: [{ kind: 'damageDice', on: WEAPON_ATTACKS, dice: '1d4', type: 'radiant' }], onCaster: true },
  foresight:            { influences: sways('advantage', ATTACKS, CHECKS, SAVES), lasts: 'hours' },
  'greater-invisibility': { influences: sways('advantage', ATTACKS) },
  guidance:             { influences: d4(1, CHECKS), usedUp: true },
  haste:                { influences: [{ kind: 'armorBonus', amount: 2 }, { kind: 'speed', times: 2 }, ...sways('advantage', DEXTERITY_SAVES)] },
  'hunters-mark':       { influences: [{ kind: 'damageDice', on: WEAPON_ATTACKS, dice: '1d6' }], onCaster: true },
  longstrider:          { influences: [{ kind: 'speed', plus: 10 }] },
  'mage-armor':         { influences: [{ kind: 'armorAtLeast', base: 13, unarmored: true }], lasts: 'hours' },
  'pass-without-trace': { influences: [{ kind: 'bonus', on: { roll: 'check', skill: 'stealth' }, amount: 10 }] },
  resistance:           { influences: d4(1, SAVES), usedUp: true },
  shield:               { influences: [{ kind: 'armorBonus', amount: 5 }], onCaster: true },
  'shield-of-faith':    { influences: [{ kind: 'armorBonus', amount: 2 }] },
  slow:                 { influences: [{ kind: 'armorBonus', amount: -2 }, { kind: 'speed', times: 0.5 }, { kind: 'bonus', on: DEXTERITY_SAVES, amount: -2 }], hostile: true },
  stoneskin:            { influences: [{ kind: 'resistance', to: PHYSICAL_DAMAGE }] },
};
