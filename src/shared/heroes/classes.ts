import { SKILLS, type Ability, type Offer, type Skill } from './abilities';

export const ROLES = ['defender', 'healer', 'scout', 'caster'] as const;
type Role = (typeof ROLES)[number];

/** `role` and `keyAbilities` are our own advice. The rest is the SRD 5.1. */
interface HeroClass {
  hitDie: number;
  savingThrows: readonly Ability[];
  skills: Offer<Skill>;
  /** The modifier that the class adds to its armour class when it wears none. */
  unarmoredDefense?: Ability;
  role: Role;
  /** The most needed first. */
  keyAbilities: readonly [Ability, Ability, Ability];
}

const TABLE = {
  barbarian: {
    hitDie: 12,
    savingThrows: ['strength', 'constitution'],
    skills: {
      count: 2,
      from: ['animal-handling', 'athletics', 'intimidation', 'nature', 'perception', 'survival'],
    },
    unarmoredDefense: 'constitution',
    role: 'defender',
    keyAbilities: ['strength', 'constitution', 'dexterity'],
  },
  bard: {
    hitDie: 8,
    savingThrows: ['dexterity', 'charisma'],
    skills: { count: 3, from: SKILLS },
    role: 'healer',
    keyAbilities: ['charisma', 'dexterity', 'constitution'],
  },
  cleric: {
    hitDie: 8,
    savingThrows: ['wisdom', 'charisma'],
    skills: { count: 2, from: ['history', 'insight', 'medicine', 'persuasion', 'religion'] },
    role: 'healer',
    keyAbilities: ['wisdom', 'constitution', 'strength'],
  },
  druid: {
    hitDie: 8,
    savingThrows: ['intelligence', 'wisdom'],
    skills: {
      count: 2,
      from: [
        'arcana',
        'animal-handling',
        'insight',
        'medicine',
        'nature',
        'perception',
        'religion',
        'survival',
      ],
    },
    role: 'healer',
    keyAbilities: ['wisdom', 'constitution', 'dexterity'],
  },
  fighter: {
    hitDie: 10,
    savingThrows: ['strength', 'constitution'],
    skills: {
      count: 2,
      from: [
        'acrobatics',
        'animal-handling',
        'athletics',
        'history',
        'insight',
        'intimidation',
        'perception',
        'survival',
      ],
    },
    role: 'defender',
    keyAbilities: ['strength', 'constitution', 'wisdom'],
  },
  monk: {
    hitDie: 8,
    savingThrows: ['strength', 'dexterity'],
    skills: {
      count: 2,
      from: ['acrobatics', 'athletics', 'history', 'insight', 'religion', 'stealth'],
    },
    unarmoredDefense: 'wisdom',
    role: 'scout',
    keyAbilities: ['dexterity', 'wisdom', 'constitution'],
  },
  paladin: {
    hitDie: 10,
    savingThrows: ['wisdom', 'charisma'],
    skills: {
      count: 2,
      from: ['athletics', 'insight', 'intimidation', 'medicine', 'persuasion', 'religion'],
    },
    role: 'defender',
    keyAbilities: ['strength', 'charisma', 'constitution'],
  },
  ranger: {
    hitDie: 10,
    savingThrows: ['strength', 'dexterity'],
    skills: {
      count: 3,
      from: [
        'animal-handling',
        'athletics',
        'insight',
        'investigation',
        'nature',
        'perception',
        'stealth',
        'survival',
      ],
    },
    role: 'scout',
    keyAbilities: ['dexterity', 'wisdom', 'strength'],
  },
  rogue: {
    hitDie: 8,
    savingThrows: ['dexterity', 'intelligence'],
    skills: {
      count: 4,
      from: [
        'acrobatics',
        'athletics',
        'deception',
        'insight',
        'intimidation',
        'investigation',
        'perception',
        'performance',
        'persuasion',
        'sleight-of-hand',
        'stealth',
      ],
    },
    role: 'scout',
    keyAbilities: ['dexterity', 'intelligence', 'charisma'],
  },
  sorcerer: {
    hitDie: 6,
    savingThrows: ['constitution', 'charisma'],
    skills: {
      count: 2,
      from: ['arcana', 'deception', 'insight', 'intimidation', 'persuasion', 'religion'],
    },
    role: 'caster',
    keyAbilities: ['charisma', 'constitution', 'dexterity'],
  },
  warlock: {
    hitDie: 8,
    savingThrows: ['wisdom', 'charisma'],
    skills: {
      count: 2,
      from: [
        'arcana',
        'deception',
        'history',
        'intimidation',
        'investigation',
        'nature',
        'religion',
      ],
    },
    role: 'caster',
    keyAbilities: ['charisma', 'constitution', 'wisdom'],
  },
  wizard: {
    hitDie: 6,
    savingThrows: ['intelligence', 'wisdom'],
    skills: {
      count: 2,
      from: ['arcana', 'history', 'insight', 'investigation', 'medicine', 'religion'],
    },
    role: 'caster',
    keyAbilities: ['intelligence', 'constitution', 'dexterity'],
  },
} satisfies Record<string, HeroClass>;

export type ClassId = keyof typeof TABLE;
export const CLASSES: Record<ClassId, HeroClass> = TABLE;
export const CLASS_IDS = Object.keys(TABLE) as ClassId[];
