import type { Ability } from '../abilities';
import type { DamageType } from './damageTypes';

interface Dragon {
  type: DamageType;
  /** A line is 5 by 30 feet, and a cone 15 feet. */
  area: 'line' | 'cone';
  save: Ability;
}

/** The ancestors of dragonborn and of draconic sorcerers. */
export const DRAGONS = {
  black: { type: 'acid', area: 'line', save: 'dexterity' },
  blue: { type: 'lightning', area: 'line', save: 'dexterity' },
  brass: { type: 'fire', area: 'line', save: 'dexterity' },
  bronze: { type: 'lightning', area: 'line', save: 'dexterity' },
  copper: { type: 'acid', area: 'line', save: 'dexterity' },
  gold: { type: 'fire', area: 'cone', save: 'dexterity' },
  green: { type: 'poison', area: 'cone', save: 'constitution' },
  red: { type: 'fire', area: 'cone', save: 'dexterity' },
  silver: { type: 'cold', area: 'cone', save: 'constitution' },
  white: { type: 'cold', area: 'cone', save: 'constitution' },
} as const satisfies Record<string, Dragon>;

export type DragonColor = keyof typeof DRAGONS;
