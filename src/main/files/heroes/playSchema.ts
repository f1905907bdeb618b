// A character's state at the table, as a file holds it.
import * as z from 'zod';
import { ABILITIES, SKILLS } from '#shared/heroes/abilities';
import { BACKGROUND_IDS } from '#shared/heroes/backgrounds';
import { DEATH_SAVES, MAX_COUNT, MAX_EXHAUSTION, MAX_LEVEL } from '#shared/heroes/character/limits';
import { keySchema, spellLevelSchema } from '#shared/heroes/character/schemas';
import { RULES, type Term } from '#shared/heroes/character/terms';
import { CLASS_IDS } from '#shared/heroes/classes';
import { MAX_NAME_LENGTH } from '#shared/heroes/limits';
import {
  CAUSE_KINDS,
  DEEDS,
  EDGES,
  NOTE_KINDS,
  OUTCOMES,
  ROLL_KINDS,
} from '#shared/heroes/play/log';
import {
  MAX_ADDENDS,
  MAX_CONCENTRATION_SAVES,
  MAX_LOG_ENTRIES,
  type PlayState,
} from '#shared/heroes/play/state';
import { RACE_IDS } from '#shared/heroes/races';
import { CONDITIONS } from '#shared/heroes/srd/conditions';
import { DAMAGE_TYPES } from '#shared/heroes/srd/damageTypes';
import { ARMOR_KINDS, ITEMS } from '#shared/heroes/srd/equipment/index';
import { FEATURE_IDS } from '#shared/heroes/srd/features';
import { SPELL_IDS } from '#shared/heroes/srd/spells/index';
import { SUBCLASS_IDS } from '#shared/heroes/srd/words';
import { listOf, mapOf } from '../fields';

/** Of pools, of the notes of one entry and of the dice of one term: more than play can reach. */
const MAX_LISTED = 500;
const MAX_ROLLS_AN_ENTRY = 40;

const KNOWN_IDS: Partial<Record<string, readonly string[]>> = {
  rule: RULES,
  ability: ABILITIES,
  skill: SKILLS,
  race: RACE_IDS,
  class: CLASS_IDS,
  subclass: SUBCLASS_IDS,
  background: BACKGROUND_IDS,
  feature: FEATURE_IDS,
  item: Object.keys(ITEMS),
  spell: SPELL_IDS,
  damageType: DAMAGE_TYPES,
  condition: CONDITIONS,
  armorKind: ARMOR_KINDS,
};

/** What the tables do not know stays in the log under its id, as a thing of the player's own. */
const term = z
  // A name's limit is in characters, each of which may take several code units.
  .object({
    kind: keySchema,
    id: keySchema,
    name: z
      .string()
      .max(MAX_NAME_LENGTH * 20)
      .optional(),
  })
  .transform(({ kind, id, name = id }): Term =>
    Object.hasOwn(KNOWN_IDS, kind) && KNOWN_IDS[kind]?.includes(id)
      ? ({ kind, id } as Term)
      : { kind: 'own', id, name },
  );

const count = z.int().min(0).max(MAX_COUNT);
const signed = z.int().min(-MAX_COUNT).max(MAX_COUNT);
const marks = z.int().min(0).max(DEATH_SAVES);
const face = z.int().min(1).max(100);

const die = z.object({ sides: face, value: face, dropped: z.literal(true).optional() });

const roll = z.object({
  kind: z.enum(ROLL_KINDS),
  of: term.optional(),
  addends: listOf(
    z.object({ from: term.optional(), dice: listOf(die, MAX_LISTED).optional(), value: signed }),
    MAX_ADDENDS,
  ),
  total: signed,
  edge: z.enum(EDGES).optional(),
  causes: listOf(z.object({ from: term, does: z.enum(CAUSE_KINDS) }), MAX_LISTED).optional(),
  outcome: z.enum(OUTCOMES).optional(),
  damageType: z.enum(DAMAGE_TYPES).optional(),
});

const note = z.object({
  kind: z.enum(NOTE_KINDS),
  amount: signed.optional(),
  of: term.optional(),
  level: spellLevelSchema.optional(),
  ability: z.enum(ABILITIES).optional(),
});

const entry = z.object({
  number: z.int().min(1),
  deed: z.enum(DEEDS),
  of: term.optional(),
  slot: spellLevelSchema.optional(),
  attack: keySchema.optional(),
  rolls: listOf(roll, MAX_ROLLS_AN_ENTRY),
  notes: listOf(note, MAX_LISTED),
});

export const playStateSchema: z.ZodType<PlayState> = z
  .object({
    damage: count,
    temporary: count,
    raised: count,
    successes: marks,
    failures: marks,
    conditions: listOf(z.enum(CONDITIONS), CONDITIONS.length),
    exhaustion: z.int().min(0).max(MAX_EXHAUSTION),
    inspiration: z.boolean(),
    hitDiceSpent: z.int().min(0).max(MAX_LEVEL),
    spent: mapOf(keySchema, signed, MAX_LISTED) as z.ZodType<Record<string, number>>,
    effects: listOf(keySchema, MAX_LISTED),
    concentration: keySchema,
    concentrationSaves: listOf(count, MAX_CONCENTRATION_SAVES),
    lastStands: count,
    initiative: signed,
    log: listOf(entry, MAX_LOG_ENTRIES),
  })
  .partial();
