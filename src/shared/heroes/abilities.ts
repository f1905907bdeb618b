export const ABILITIES = [
  'strength',
  'dexterity',
  'constitution',
  'intelligence',
  'wisdom',
  'charisma',
] as const;
export type Ability = (typeof ABILITIES)[number];
export type ByAbility<Value> = Record<Ability, Value>;

/** Spelled out because a literal is many times faster to build than `recordOf`'s result. */
export function byAbility<Value>(
  valueOf: (ability: Ability, index: number) => Value,
): ByAbility<Value> {
  return {
    strength: valueOf('strength', 0),
    dexterity: valueOf('dexterity', 1),
    constitution: valueOf('constitution', 2),
    intelligence: valueOf('intelligence', 3),
    wisdom: valueOf('wisdom', 4),
    charisma: valueOf('charisma', 5),
  };
}

export const SKILL_ABILITIES = {
  acrobatics: 'dexterity',
  'animal-handling': 'wisdom',
  arcana: 'intelligence',
  athletics: 'strength',
  deception: 'charisma',
  history: 'intelligence',
  insight: 'wisdom',
  intimidation: 'charisma',
  investigation: 'intelligence',
  medicine: 'wisdom',
  nature: 'intelligence',
  perception: 'wisdom',
  performance: 'charisma',
  persuasion: 'charisma',
  religion: 'intelligence',
  'sleight-of-hand': 'dexterity',
  stealth: 'dexterity',
  survival: 'wisdom',
} as const satisfies Record<string, Ability>;
export type Skill = keyof typeof SKILL_ABILITIES;
export const SKILLS = Object.keys(SKILL_ABILITIES) as Skill[];

/** "Choose two from these." */
export interface Offer<Option> {
  count: number;
  from: readonly Option[];
}
