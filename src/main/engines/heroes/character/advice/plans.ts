// How a sensible player builds each class. This is our own advice, and no rule.
import type { Ability, Skill } from '#shared/heroes/abilities';
import type { ClassId } from '#shared/heroes/classes';
import type { ItemId } from '#shared/heroes/srd/equipment/index';
import type { FeatureId } from '#shared/heroes/srd/features';
import type { LanguageId } from '#shared/heroes/srd/languages';
import type { Enemy } from '#shared/heroes/srd/words';
import type { Wishes } from './wishes';

export const PAST_SKILLS = {
  'past-caravan-guard': ['athletics', 'perception'],
  'past-pathfinder': ['survival', 'nature'],
  'past-scribe': ['history', 'investigation'],
  'past-smuggler': ['deception', 'stealth'],
  'past-strolling-player': ['performance', 'acrobatics'],
  'past-deckhand': ['athletics', 'acrobatics'],
} as const satisfies Partial<Record<FeatureId, readonly Skill[]>>;

export type Past = keyof typeof PAST_SKILLS | 'acolyte';

interface Plan {
  /** All six, the most needed first. */
  abilities: readonly Ability[];
  /** Expertise goes to the first of these too. */
  skills: Wishes<Skill>;
  pasts: readonly Past[];
  /** Weapons and packs. Armour is chosen by what it gives. */
  gear: Wishes<ItemId>;
  /** Taken first by a hero with more Dexterity than Strength, who then relies on it. */
  finesse?: readonly ItemId[];
}

const WITH_A_SHIELD = ['longsword', 'battleaxe', 'warhammer'] as const;

// prettier-ignore
export const PLANS: Record<ClassId, Plan> = {
  barbarian: {
    abilities: ['strength', 'constitution', 'dexterity', 'wisdom', 'charisma', 'intelligence'],
    skills: ['athletics', 'perception', ['survival', 'intimidation'], 'animal-handling', 'stealth'],
    pasts: ['past-caravan-guard', 'past-pathfinder', 'past-deckhand'],
    gear: [['greataxe', 'greatsword', 'maul'], 'battleaxe', 'handaxe'],
  },
  bard: {
    abilities: ['charisma', 'dexterity', 'constitution', 'wisdom', 'intelligence', 'strength'],
    skills: ['persuasion', ['deception', 'performance'], 'perception', 'insight', 'stealth', 'acrobatics', 'history', 'arcana', 'investigation'],
    pasts: ['past-strolling-player', 'past-scribe', 'past-smuggler'],
    gear: ['rapier', ['entertainers-pack', 'diplomats-pack']],
  },
  cleric: {
    abilities: ['wisdom', 'constitution', 'strength', 'dexterity', 'charisma', 'intelligence'],
    skills: ['insight', 'medicine', 'religion', 'perception', ['persuasion', 'history']],
    pasts: ['acolyte', 'acolyte', 'past-scribe', 'past-caravan-guard'],
    gear: ['warhammer', 'crossbow-light', 'mace', 'priests-pack'],
  },
  druid: {
    abilities: ['wisdom', 'constitution', 'dexterity', 'intelligence', 'charisma', 'strength'],
    skills: ['perception', 'nature', ['animal-handling', 'medicine', 'insight'], 'survival', 'stealth'],
    pasts: ['past-pathfinder', 'past-pathfinder', 'past-caravan-guard'],
    gear: ['scimitar', 'shield'],
  },
  fighter: {
    abilities: ['strength', 'constitution', 'wisdom', 'dexterity', 'charisma', 'intelligence'],
    skills: ['athletics', 'perception', ['intimidation', 'survival', 'insight'], 'acrobatics'],
    pasts: ['past-caravan-guard', 'past-deckhand', 'past-pathfinder'],
    gear: ['shield', WITH_A_SHIELD, 'handaxe', ['dungeoneers-pack', 'explorers-pack']],
    finesse: ['shield', 'rapier', 'crossbow-light'],
  },
  monk: {
    abilities: ['dexterity', 'wisdom', 'constitution', 'strength', 'intelligence', 'charisma'],
    skills: ['acrobatics', 'stealth', 'perception', 'insight', 'athletics'],
    pasts: ['acolyte', 'past-pathfinder', 'past-caravan-guard'],
    gear: [['quarterstaff', 'spear'], 'explorers-pack'],
  },
  paladin: {
    abilities: ['strength', 'charisma', 'constitution', 'wisdom', 'dexterity', 'intelligence'],
    skills: ['athletics', 'persuasion', ['insight', 'intimidation'], 'perception', 'religion'],
    pasts: ['acolyte', 'past-caravan-guard'],
    gear: ['shield', WITH_A_SHIELD, 'javelin', ['priests-pack', 'explorers-pack']],
    finesse: ['shield', 'rapier'],
  },
  ranger: {
    abilities: ['dexterity', 'wisdom', 'constitution', 'strength', 'intelligence', 'charisma'],
    skills: ['perception', 'stealth', 'survival', ['nature', 'animal-handling', 'insight'], 'athletics'],
    pasts: ['past-pathfinder', 'past-caravan-guard'],
    gear: ['shortsword', 'explorers-pack'],
  },
  rogue: {
    abilities: ['dexterity', 'constitution', 'wisdom', 'charisma', 'intelligence', 'strength'],
    skills: ['stealth', 'perception', 'sleight-of-hand', 'investigation', 'acrobatics', ['deception', 'persuasion'], 'insight'],
    pasts: ['past-smuggler', 'past-strolling-player', 'past-deckhand'],
    gear: ['rapier', 'shortbow', 'burglars-pack'],
  },
  sorcerer: {
    abilities: ['charisma', 'constitution', 'dexterity', 'wisdom', 'intelligence', 'strength'],
    skills: ['persuasion', ['arcana', 'deception', 'intimidation'], 'perception', 'insight'],
    pasts: ['past-strolling-player', 'past-smuggler', 'past-scribe'],
    gear: ['crossbow-light', 'explorers-pack'],
  },
  warlock: {
    abilities: ['charisma', 'constitution', 'dexterity', 'wisdom', 'intelligence', 'strength'],
    skills: ['deception', ['arcana', 'intimidation'], 'persuasion', 'perception', 'investigation'],
    pasts: ['past-scribe', 'past-smuggler', 'acolyte'],
    gear: ['crossbow-light', 'quarterstaff', 'scholars-pack'],
  },
  wizard: {
    abilities: ['intelligence', 'constitution', 'dexterity', 'wisdom', 'charisma', 'strength'],
    skills: ['arcana', 'investigation', 'history', ['insight', 'religion'], 'perception'],
    pasts: ['past-scribe', 'past-scribe', 'acolyte'],
    gear: ['quarterstaff', 'scholars-pack'],
    finesse: ['dagger'],
  },
};

/** The enemies that a ranger meets most, and what each speaks. */
export const ENEMY_LANGUAGES: Partial<Record<Enemy, LanguageId>> = {
  aberrations: 'deep-speech',
  dragons: 'draconic',
  fey: 'sylvan',
  fiends: 'infernal',
  giants: 'giant',
  monstrosities: 'undercommon',
  undead: 'abyssal',
};
