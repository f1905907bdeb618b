// Every change to a complete character away from the table. Import only its types in the renderer.
import * as z from 'zod';
import {
  coinsSchema,
  figureIdSchema,
  idSchema,
  ownFeatureSchema,
  ownItemSchema,
  ownSpellSchema,
  personSchema,
  picksSchema,
  signedSchema,
} from './schemas';

function edit<Kind extends string, Shape extends z.ZodRawShape>(
  kind: Kind,
  shape: Shape,
): z.ZodObject<{ kind: z.ZodLiteral<Kind> } & Shape> {
  return z.object({ kind: z.literal(kind), ...shape });
}

const id = idSchema;

export const characterEditSchema = z.discriminatedUnion('kind', [
  /** Up, with sensible answers; or down, dropping what no longer applies. */
  edit('level', { level: z.number() }),
  /** Replaces all the picks of one choice. Fewer than its count leave it open. */
  edit('pick', { level: z.int(), key: id, picks: picksSchema }),
  /** Answers every open choice, and prepares as many spells as are allowed. */
  edit('fillChoices', {}),
  edit('hitPoints', { rolled: z.boolean() }),
  /** With no points, the table plays with milestones. From those, 0 gives what the level takes. */
  edit('experience', { points: z.int().optional() }),

  /** Sets how many of an item there are. At 0 it is gone. */
  edit('item', { id, count: z.int() }),
  edit('stow', { id, stowed: z.boolean() }),
  /** Turns one pack into its contents. */
  edit('unpack', { id }),
  /** With no id, empties the place. */
  edit('wear', { place: z.enum(['armor', 'shield', 'mainHand', 'offHand']), id: id.optional() }),
  /** Sets the coins that are given. */
  edit('coins', { coins: coinsSchema }),

  edit('prepare', { id, prepared: z.boolean() }),
  /** Adds a spell that no level gave, or forgets it. */
  edit('learn', { id, learned: z.boolean() }),

  /** Sets the fields that are given. */
  edit('person', { person: personSchema }),
  /** With no value, the rules have the figure back. */
  edit('override', { figure: figureIdSchema, value: signedSchema.optional() }),

  /** With no id these add an entry, and give it to the hero. */
  edit('ownItem', { id: id.optional(), entry: ownItemSchema }),
  edit('ownSpell', { id: id.optional(), entry: ownSpellSchema }),
  edit('ownFeature', { id: id.optional(), entry: ownFeatureSchema }),
  edit('removeOwn', { id }),
]);

export type CharacterEdit = z.infer<typeof characterEditSchema>;
