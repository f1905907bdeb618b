// The parts of a character that a call from the window and a file have in common.
import * as z from 'zod';
import { ABILITIES, SKILLS } from '../abilities';
import { ALIGNMENTS } from '../srd/alignments';
import { DAMAGE_TYPES } from '../srd/damageTypes';
import { ARMOR_KINDS } from '../srd/equipment/armor';
import { COINS, type Coin } from '../srd/equipment/coins';
import { WEAPON_CATEGORIES, WEAPON_PROPERTIES } from '../srd/equipment/weapons';
import { BONDS, FLAWS, IDEALS, PERSONALITY_TRAITS, type IdealId } from '../srd/personality';
import { RESTS } from '../srd/words';
import { MAX_FIGURE, MAX_PERSONALITY_TRAITS, MAX_PICKS } from './limits';
import { PLAIN_FIGURES, type FigureId } from './model';

/** One member of a union that is told apart by `kind`. */
export function variant<Kind extends string, Shape extends z.ZodRawShape>(
  kind: Kind,
  shape: Shape,
): z.ZodObject<{ kind: z.ZodLiteral<Kind> } & Shape> {
  return z.object({ kind: z.literal(kind), ...shape });
}

// Levels, counts and the lengths of texts are checked by the engine, which can name the fault.

/** Names a choice, a row of a table or an own entry. A hero's id has `idSchema`. */
export const keySchema = z.string().min(1).max(120);
export const picksSchema = z.array(keySchema).max(MAX_PICKS).readonly();
export const amountSchema = z.int().min(0).max(MAX_FIGURE);
export const signedSchema = z.int().min(-MAX_FIGURE).max(MAX_FIGURE);
export const spellLevelSchema = z.int().min(0).max(9);
export const coinSchema = z.enum(Object.keys(COINS) as Coin[]);
export const coinsSchema = z.partialRecord(coinSchema, z.int());

/** Up to 99 dice of up to 100 sides. */
const DICE_PATTERN = /^[1-9]\d?d([2-9]|[1-9]\d|100)$/;
export const diceSchema = z.string().regex(DICE_PATTERN);

export const figureIdSchema: z.ZodType<FigureId, FigureId> = z.union([
  z.enum(PLAIN_FIGURES),
  z.templateLiteral([z.enum(['score', 'check', 'save']), '.', z.enum(ABILITIES)]),
  z.templateLiteral(['skill.', z.enum(SKILLS)]),
  z.templateLiteral(['slots.', z.literal([1, 2, 3, 4, 5, 6, 7, 8, 9])]),
  z.templateLiteral([z.enum(['uses', 'toHit', 'damage', 'difficulty']), '.', keySchema]),
]);

const ownLine = z.object({ text: z.string() });
export const traitSchema = z.union([z.enum(PERSONALITY_TRAITS), ownLine]);

export const personSchema = z.object({
  alignment: z.enum(ALIGNMENTS).optional(),
  traits: z.array(traitSchema).max(MAX_PERSONALITY_TRAITS).readonly().optional(),
  ideal: z.union([z.enum(Object.keys(IDEALS) as IdealId[]), ownLine]).optional(),
  bond: z.union([z.enum(BONDS), ownLine]).optional(),
  flaw: z.union([z.enum(FLAWS), ownLine]).optional(),
  notes: z.string().optional(),
});

const ownEntry = z.object({ name: z.string(), text: z.string().optional() });

export const ownWeaponSchema = z.object({
  category: z.enum(WEAPON_CATEGORIES),
  kind: z.enum(['melee', 'ranged']),
  dice: diceSchema,
  damageType: z.enum(DAMAGE_TYPES),
  properties: z.array(z.enum(WEAPON_PROPERTIES)).max(WEAPON_PROPERTIES.length).readonly(),
  versatileDice: diceSchema.optional(),
  range: z.tuple([amountSchema, amountSchema]).readonly().optional(),
  bonus: signedSchema.optional(),
});

export const ownItemSchema = ownEntry.extend({
  weight: z.number().min(0).max(MAX_FIGURE).optional(),
  weapon: ownWeaponSchema.optional(),
  armor: z
    .object({
      kind: z.enum(ARMOR_KINDS),
      base: amountSchema,
      strength: amountSchema.optional(),
      stealthDisadvantage: z.boolean().optional(),
    })
    .optional(),
});

export const ownSpellSchema = ownEntry.extend({
  level: spellLevelSchema,
  concentration: z.boolean().optional(),
  ritual: z.boolean().optional(),
  attack: z.boolean().optional(),
  save: z.enum(ABILITIES).optional(),
  dice: diceSchema.optional(),
  damageType: z.enum(DAMAGE_TYPES).optional(),
});

export const bonusSchema = z.object({ figure: figureIdSchema, amount: signedSchema });

export const ownFeatureSchema = ownEntry.extend({
  uses: z.object({ max: amountSchema, rest: z.enum(RESTS) }).optional(),
  bonuses: z.array(bonusSchema).max(MAX_PICKS).readonly().optional(),
});
