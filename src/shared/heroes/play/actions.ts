// Everything that happens at the table. Import only its types in the renderer.
import * as z from 'zod';
import { ABILITIES, SKILLS } from '../abilities';
import { DEATH_SAVES, MAX_EXHAUSTION, MAX_LEVEL } from '../character/limits';
import {
  amountSchema,
  diceSchema,
  keySchema,
  signedSchema,
  spellLevelSchema,
  variant,
} from '../character/schemas';
import { CONDITIONS } from '../srd/conditions';
import { DAMAGE_TYPES } from '../srd/damageTypes';
import { RESTS } from '../srd/words';
import { EDGES } from './log';

const id = keySchema;
const amount = amountSchema;
const slot = spellLevelSchema.min(1);
const ability = z.enum(ABILITIES);
const edge = z.enum(EDGES).optional();
const critical = z.boolean().optional();
const marks = z.int().min(0).max(DEATH_SAVES);

export const playActionSchema = z.discriminatedUnion('kind', [
  /** Given its type, resistance and immunity count. `half` is for a save or a dodge. `critical` matters at 0 hit points. */
  variant('damage', {
    amount,
    type: z.enum(DAMAGE_TYPES).optional(),
    half: z.boolean().optional(),
    critical,
  }),
  variant('heal', { amount }),
  /** They never add up: the higher number stays. 0 takes them away. */
  variant('temporary', { amount }),
  /** Raises the maximum and the current hit points. 0 ends it. */
  variant('raise', { amount }),
  /** Brings the dead back with 1 hit point. */
  variant('revive', {}),
  /** Marks death saves that were thrown on the table. Three successes make a hero stable. */
  variant('deathSaves', { successes: marks, failures: marks }),

  variant('condition', { id: z.enum(CONDITIONS), on: z.boolean() }),
  variant('exhaustion', { level: z.int().min(0).max(MAX_EXHAUSTION) }),
  variant('inspiration', { on: z.boolean() }),
  /** Switches a feature or a spell on or off at no cost, as when a friend has cast it. */
  variant('effect', { id, on: z.boolean() }),
  /** With no total, the hero is out of the fight. */
  variant('initiative', { total: signedSchema.optional() }),

  /** Of a resource or of a level's slots, by its `Pool.id`. A negative count gives them back. */
  variant('spend', { id, count: signedSchema }),
  /** Pays for a feature and does what it does. `amount` answers what its `Power` asks. */
  variant('use', { id, amount: amount.min(1).optional() }),
  /** Takes back a slot of each of these levels, with a feature such as arcane recovery. */
  variant('recoverSlots', { id, levels: z.array(slot).min(1).max(MAX_LEVEL) }),
  /** Spends what the way costs, starts concentrating if need be, and rolls what the spell rolls. */
  variant('cast', { id, way: z.union([slot, z.enum(['free', 'ritual'])]), edge }),
  variant('endConcentration', {}),
  /** The save that is due was made with real dice. */
  variant('keepConcentration', {}),
  /** Spends one, rolls it and heals. */
  variant('hitDie', {}),
  variant('rest', { length: z.enum(RESTS) }),

  variant('rollCheck', { ability, edge }),
  variant('rollSkill', { id: z.enum(SKILLS), edge }),
  variant('rollSave', { ability, edge }),
  variant('rollInitiative', { edge }),
  /** Rolls it and marks it. */
  variant('rollDeathSave', { edge }),
  variant('rollConcentration', { edge }),
  /** By `Attack.id`: rolls to hit, and then the damage, doubled on a critical hit. */
  variant('rollAttack', { id, edge }),
  /** Adds a feature such as sneak attack to the weapon attack that was rolled last. */
  variant('addToHit', { id, slot: slot.optional(), againstUnholy: z.boolean().optional() }),
  /** Makes the attack that was rolled last a critical hit, as on a paralysed target. */
  variant('makeCritical', {}),
  /** Rolls a spell and spends nothing, as on its later turns. With no slot, as it was last cast. */
  variant('rollSpell', { id, slot: slot.optional(), edge }),
  variant('rollDice', { dice: diceSchema, bonus: signedSchema.optional(), edge }),
  variant('clearLog', {}),
]);

export type PlayAction = z.infer<typeof playActionSchema>;
export type ActionOf<Kind extends PlayAction['kind']> = Extract<PlayAction, { kind: Kind }>;
