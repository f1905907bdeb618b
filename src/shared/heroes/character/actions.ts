// Everything that happens at the table. Import only its types in the renderer.
import * as z from 'zod';
import { ABILITIES, SKILLS } from '../abilities';
import { CONDITIONS } from '../srd/conditions';
import { DAMAGE_TYPES } from '../srd/damageTypes';
import { RESTS } from '../srd/words';
import { DEATH_SAVES, MAX_EXHAUSTION } from './limits';
import { EDGES } from './model';
import { amountSchema, diceSchema, idSchema, signedSchema, spellLevelSchema } from './schemas';

const action = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.object({ kind: z.literal(kind), ...shape });

const id = idSchema;
const amount = amountSchema;
const ability = z.enum(ABILITIES);
const edge = z.enum(EDGES).optional();
const critical = z.boolean().optional();
const marks = z.int().min(0).max(DEATH_SAVES);

export const playActionSchema = z.discriminatedUnion('kind', [
  /** Given its type, resistance and immunity count. `critical` matters at 0 hit points. */
  action('damage', { amount, type: z.enum(DAMAGE_TYPES).optional(), critical }),
  action('heal', { amount }),
  /** Sets them: they never add up, and the player chooses which to keep. */
  action('temporary', { amount }),
  /** Marks death saves that were thrown on the table. Three successes make a hero stable. */
  action('deathSaves', { successes: marks, failures: marks }),
  action('condition', { id: z.enum(CONDITIONS), on: z.boolean() }),
  action('exhaustion', { level: z.int().min(0).max(MAX_EXHAUSTION) }),
  action('inspiration', { on: z.boolean() }),
  /** Of a resource or of a level's slots, by its `Pool.id`. A negative count gives them back. */
  action('spend', { id, count: signedSchema }),
  /** Spends what the way costs, starts concentrating if need be, and rolls what the spell rolls. */
  action('cast', { id, way: z.union([spellLevelSchema.min(1), z.enum(['free', 'ritual'])]), edge }),
  action('endConcentration', {}),
  /** Spends one, rolls it and heals. */
  action('hitDie', {}),
  action('rest', { length: z.enum(RESTS) }),

  action('rollCheck', { ability, edge }),
  action('rollSkill', { id: z.enum(SKILLS), edge }),
  action('rollSave', { ability, edge }),
  action('rollInitiative', { edge }),
  /** Rolls it and marks it. */
  action('rollDeathSave', { edge }),
  /** By `Attack.id`: rolls to hit, and then the damage, doubled on a critical hit. */
  action('rollAttack', { id, edge }),
  action('rollDamage', { id, critical }),
  /** Rolls a spell without spending anything, as on its later turns. */
  action('rollSpell', { id, slot: spellLevelSchema.optional(), edge }),
  /** The `dice` of a feature's line. */
  action('rollFeature', { id }),
  action('rollDice', { dice: diceSchema, bonus: signedSchema.optional() }),
  action('clearLog', {}),
]);

export type PlayAction = z.infer<typeof playActionSchema>;
