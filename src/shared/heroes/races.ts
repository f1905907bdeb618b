import {
  byAbility,
  SKILLS,
  type Ability,
  type ByAbility,
  type Offer,
  type Skill,
} from './abilities';
import type { NameStyle } from './syllables';

export type Size = 'small' | 'medium';

/** `names` is our own. The rest is the SRD 5.1. */
interface Race {
  size: Size;
  /** In feet. */
  speed: number;
  bonuses: Partial<ByAbility<number>>;
  /** Each ability chosen gains 1. */
  bonusOffer?: Offer<Ability>;
  skills?: readonly Skill[];
  skillOffer?: Offer<Skill>;
  extraHitpoints?: number;
  names: NameStyle;
}

const dwarf: Race = { size: 'medium', speed: 25, bonuses: { constitution: 2 }, names: 'dwarven' };
const elf: Race = {
  size: 'medium',
  speed: 30,
  bonuses: { dexterity: 2 },
  skills: ['perception'],
  names: 'elven',
};
const halfling: Race = { size: 'small', speed: 25, bonuses: { dexterity: 2 }, names: 'halfling' };
const gnome: Race = { size: 'small', speed: 25, bonuses: { intelligence: 2 }, names: 'gnomish' };

function subrace(parent: Race, more: Pick<Race, 'bonuses' | 'extraHitpoints'>): Race {
  return { ...parent, ...more, bonuses: { ...parent.bonuses, ...more.bonuses } };
}

const TABLE = {
  dwarf,
  'hill-dwarf': subrace(dwarf, { bonuses: { wisdom: 1 }, extraHitpoints: 1 }),
  elf,
  'high-elf': subrace(elf, { bonuses: { intelligence: 1 } }),
  halfling,
  'lightfoot-halfling': subrace(halfling, { bonuses: { charisma: 1 } }),
  human: { size: 'medium', speed: 30, bonuses: byAbility(() => 1), names: 'human' },
  dragonborn: {
    size: 'medium',
    speed: 30,
    bonuses: { strength: 2, charisma: 1 },
    names: 'draconic',
  },
  gnome,
  'rock-gnome': subrace(gnome, { bonuses: { constitution: 1 } }),
  'half-elf': {
    size: 'medium',
    speed: 30,
    bonuses: { charisma: 2 },
    bonusOffer: {
      count: 2,
      from: ['strength', 'dexterity', 'constitution', 'intelligence', 'wisdom'],
    },
    skillOffer: { count: 2, from: SKILLS },
    names: 'elven',
  },
  'half-orc': {
    size: 'medium',
    speed: 30,
    bonuses: { strength: 2, constitution: 1 },
    skills: ['intimidation'],
    names: 'orcish',
  },
  tiefling: {
    size: 'medium',
    speed: 30,
    bonuses: { intelligence: 1, charisma: 2 },
    names: 'infernal',
  },
} satisfies Record<string, Race>;

/** A subrace serves as a race. */
export type RaceId = keyof typeof TABLE;
export const RACES: Record<RaceId, Race> = TABLE;
export const RACE_IDS = Object.keys(TABLE) as RaceId[];
