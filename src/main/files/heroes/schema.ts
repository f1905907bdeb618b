import * as z from 'zod';
import { checkName, DICE_A_THROW, FACES } from '#engines/heroes/index';
import { byAbility, SKILLS } from '#shared/heroes/abilities';
import { BACKGROUND_IDS } from '#shared/heroes/backgrounds';
import { CLASS_IDS } from '#shared/heroes/classes';
import { CHOICE_KINDS, METHODS, type HouseRules } from '#shared/heroes/hero';
import { MAX_ROSTER_SIZE } from '#shared/heroes/limits';
import { RACE_IDS } from '#shared/heroes/races';
import {
  houseRulesSchema,
  idSchema,
  lookSchema,
  optionSchema,
  scoreSchema,
} from '#shared/heroes/schemas';
import { recordOf } from '#shared/lists';
import { listOf, seedSchema } from '../fields';
import { characterSchema, levelSchema } from './characterSchema';

/** The first release saved names that show nothing, such as a zero-width space. They count as none. */
const nameSchema = z.string().transform((text, context) => {
  const name = checkName(text);
  if (name.ok) return name.value;
  if (name.refusal.code !== 'heroes.emptyName' || !text.trim())
    context.addIssue({ code: 'custom' });
  return undefined;
});

const generatedNameSchema = z
  .object({ en: nameSchema, ru: nameSchema })
  .transform(({ en, ru }) => (en && ru ? { en, ru } : undefined));

const abilitySchema = z.object({
  dice: listOf(z.int().min(1).max(FACES), DICE_A_THROW.dice).default([]),
  base: scoreSchema.optional(),
  score: z.int().optional(),
  modifier: z.int().optional(),
});

const choicesSchema = z.strictObject(
  recordOf(CHOICE_KINDS, () => listOf(optionSchema, SKILLS.length).optional()),
);

/** A key that the first release ignored. What it opened must open, whatever such a key holds. */
function added<T>(schema: z.ZodType<T>): z.ZodCatch<z.ZodOptional<z.ZodType<T>>> {
  return schema.optional().catch(undefined);
}

const heroSchema = z.object({
  id: added(idSchema),
  name: z.union([nameSchema, generatedNameSchema]).optional(),
  keepsName: added(z.literal(true)),
  method: z.enum(METHODS).default('dice'),
  seed: seedSchema.optional(),
  race: z.enum(RACE_IDS).optional(),
  class: z.enum(CLASS_IDS).optional(),
  background: z.enum(BACKGROUND_IDS).optional(),
  backgroundName: nameSchema.optional(),
  spareBackgroundName: added(nameSchema),
  party: z.enum(['member', 'locked']).optional(),
  untouched: added(z.literal(true)),
  hitpoints: z.int().optional(),
  abilities: z.object(byAbility(() => abilitySchema)),
  choices: choicesSchema.default({}),
  freeChoices: added(choicesSchema),
});

/** Version 2 adds complete characters and looks. `sheet` is written for scripts, and never read. */
const secondHeroSchema = heroSchema.extend({
  look: lookSchema.optional(),
  level: levelSchema.optional(),
  character: characterSchema.optional(),
  sheet: z.unknown().optional(),
});

export type StoredHero = z.infer<typeof secondHeroSchema>;

export interface StoredRoster {
  houseRules: HouseRules;
  heroes: StoredHero[];
}

export function rosterSchema(version: unknown): z.ZodType<StoredRoster> {
  return z.object({
    houseRules: houseRulesSchema.default({}),
    heroes: listOf(version === 1 ? heroSchema : secondHeroSchema, MAX_ROSTER_SIZE),
  });
}
