// The parts that a call from the window and a file have in common.
import * as z from 'zod';
import { ABILITIES, SKILLS } from './abilities';
import { CHOICE_KINDS } from './hero';
import { MAX_ID_LENGTH, SCORE_RANGE, TOTAL_RANGE } from './limits';
import { LOOK_OPTIONS } from './look';

const total = z.int().min(TOTAL_RANGE.min).max(TOTAL_RANGE.max);

export const idSchema = z.string().min(1).max(MAX_ID_LENGTH);

export const scoreSchema = z.int().min(SCORE_RANGE.min).max(SCORE_RANGE.max);

export const houseRulesSchema = z.object({
  minTotal: total.optional(),
  maxTotal: total.optional(),
  atLeast: z.object({ count: z.int().min(1).max(ABILITIES.length), score: scoreSchema }).optional(),
});

export const lookSchema = z
  .object({
    hairstyle: z.enum(LOOK_OPTIONS.hairstyle),
    beard: z.enum(LOOK_OPTIONS.beard),
    eyes: z.enum(LOOK_OPTIONS.eyes),
    hat: z.enum(LOOK_OPTIONS.hat),
    hair: z.enum(LOOK_OPTIONS.hair),
    skin: z.enum(LOOK_OPTIONS.skin),
    cloth: z.enum(LOOK_OPTIONS.cloth),
  })
  .partial();

export const optionSchema = z.enum([...ABILITIES, ...SKILLS]);

export const choicesSchema = z.partialRecord(
  z.enum(CHOICE_KINDS),
  z.array(optionSchema).max(SKILLS.length),
);
