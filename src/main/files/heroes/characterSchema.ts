// A complete character, as a file holds it.
import * as z from 'zod';
import { checkName } from '#engines/heroes/index';
import {
  MAX_COUNT,
  MAX_LEVEL,
  MAX_NOTES_LENGTH,
  MAX_OVERRIDES,
  MAX_OWN_ENTRIES,
  MAX_PERSONALITY_TRAITS,
  MAX_PICKS,
  MAX_POSSESSIONS,
  MAX_SPELLS_LISTED,
  MAX_TEXT_LENGTH,
} from '#shared/heroes/character/limits';
import type { Character, FigureId, Picks } from '#shared/heroes/character/model';
import {
  bonusSchema,
  coinSchema,
  figureIdSchema,
  keySchema,
  ownFeatureSchema,
  ownItemSchema,
  ownSpellSchema,
  ownWeaponSchema,
  personSchema,
  signedSchema,
  traitSchema,
} from '#shared/heroes/character/schemas';
import { COINS, WEAPON_PROPERTIES } from '#shared/heroes/srd/equipment/index';
import { listOf, mapOf } from '../fields';
import { playStateSchema } from './playSchema';

/** More than any level asks. */
const MAX_CHOICES_A_LEVEL = 40;

export const levelSchema = z.int().min(1).max(MAX_LEVEL);

const count = z.int().min(0).max(MAX_COUNT);
const spells = listOf(keySchema, MAX_SPELLS_LISTED);

/** Counted in characters, as the player sees them. */
function textUpTo(maximum: number): z.ZodType<string> {
  return z.string().superRefine((text, context) => {
    if ([...text].length > maximum)
      context.addIssue({ code: 'too_big', origin: 'string', maximum });
  });
}

const own = {
  id: z.string().regex(/^own-\d{1,9}$/),
  name: z.string().transform((text, context) => {
    const name = checkName(text);
    if (!name.ok) context.addIssue({ code: 'custom' });
    return name.ok ? name.value : text;
  }),
  text: textUpTo(MAX_TEXT_LENGTH).optional(),
};

const weapon = ownWeaponSchema.extend({
  properties: listOf(z.enum(WEAPON_PROPERTIES), WEAPON_PROPERTIES.length),
});
const ownItem = ownItemSchema.extend({ ...own, weapon: weapon.optional() });
const ownFeature = ownFeatureSchema.extend({
  ...own,
  bonuses: listOf(bonusSchema, MAX_PICKS).optional(),
});

const picks = mapOf(
  keySchema,
  listOf(keySchema, MAX_PICKS),
  MAX_CHOICES_A_LEVEL,
) as z.ZodType<Picks>;
const possession = z.object({
  id: keySchema,
  count: count.min(1),
  stowed: z.literal(true).optional(),
});
const place = keySchema.optional();

export const characterSchema: z.ZodType<Character> = z.object({
  seed: keySchema,
  levels: listOf(z.object({ picks: picks.optional() }), MAX_LEVEL),
  rolledHitPoints: z.boolean().optional(),
  experience: count.optional(),
  items: listOf(possession, MAX_POSSESSIONS),
  worn: z.object({ armor: place, shield: place, mainHand: place, offHand: place }),
  coins: mapOf(coinSchema, count, Object.keys(COINS).length),
  prepared: spells.optional(),
  learned: spells.optional(),
  person: personSchema.extend({
    traits: listOf(traitSchema, MAX_PERSONALITY_TRAITS).optional(),
    notes: textUpTo(MAX_NOTES_LENGTH).optional(),
  }),
  overrides: mapOf(
    figureIdSchema as z.ZodType<FigureId, string>,
    signedSchema,
    MAX_OVERRIDES,
  ).optional(),
  ownItems: listOf(ownItem, MAX_OWN_ENTRIES).optional(),
  ownSpells: listOf(ownSpellSchema.extend(own), MAX_OWN_ENTRIES).optional(),
  ownFeatures: listOf(ownFeature, MAX_OWN_ENTRIES).optional(),
  play: playStateSchema.optional(),
});
