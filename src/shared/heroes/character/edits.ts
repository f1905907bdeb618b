// Every change to a complete character away from the table. Import only its types in the renderer.
import * as z from 'zod';
import {
  coinsSchema,
  figureIdSchema,
  keySchema,
  ownFeatureSchema,
  ownItemSchema,
  ownSpellSchema,
  personSchema,
  picksSchema,
  signedSchema,
  variant,
} from './schemas';

const id = keySchema;

export const characterEditSchema = z.discriminatedUnion('kind', [
  /** Up, with sensible answers; or down, dropping what no longer applies. */
  variant('level', { level: z.number() }),
  /** Replaces all the picks of one choice. Fewer than its count leave it open. */
  variant('pick', { level: z.int(), key: id, picks: picksSchema }),
  /** Answers every open choice, and prepares as many spells as are allowed. */
  variant('fillChoices', {}),
  variant('hitPoints', { rolled: z.boolean() }),
  /** With no points, the table plays with milestones. From those, 0 gives what the level takes. */
  variant('experience', { points: z.int().optional() }),

  /** Sets how many of an item there are. At 0 it is gone. */
  variant('item', { id, count: z.int() }),
  variant('stow', { id, stowed: z.boolean() }),
  /** Turns one pack into its contents. */
  variant('unpack', { id }),
  /** With no id, empties the place. */
  variant('wear', { place: z.enum(['armor', 'shield', 'mainHand', 'offHand']), id: id.optional() }),
  /** Sets the coins that are given. */
  variant('coins', { coins: coinsSchema }),

  variant('prepare', { id, prepared: z.boolean() }),
  /** Adds a spell that no level gave, or forgets it. */
  variant('learn', { id, learned: z.boolean() }),

  /** Sets the fields that are given. */
  variant('person', { person: personSchema }),
  /** With no value, the rules have the figure back. */
  variant('override', { figure: figureIdSchema, value: signedSchema.optional() }),

  /** With no id these add an entry, and give it to the hero. */
  variant('ownItem', { id: id.optional(), entry: ownItemSchema }),
  variant('ownSpell', { id: id.optional(), entry: ownSpellSchema }),
  variant('ownFeature', { id: id.optional(), entry: ownFeatureSchema }),
  variant('removeOwn', { id }),
]);

export type CharacterEdit = z.infer<typeof characterEditSchema>;
