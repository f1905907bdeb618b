import * as z from 'zod';
import { ROLES } from '#shared/battle/races';
import { CLASS_IDS } from '#shared/heroes/classes';
import { MAX_NAME_LENGTH } from '#shared/heroes/limits';
import type { BodyArmorId } from '#shared/heroes/look';
import { RACE_IDS } from '#shared/heroes/races';
import { idSchema, lookSchema } from '#shared/heroes/schemas';
import { DRAGONS } from '#shared/heroes/srd/dragons';
import { ARMOR, WEAPONS } from '#shared/heroes/srd/equipment/index';
import { LANGUAGES } from '#shared/language';
import {
  LANES,
  MAX_FIELDS_IN_LANE,
  MAX_SQUAD,
  OUR_PLACES,
  ROUNDS,
  THREAT,
} from '#shared/outpost/raid/board';
import { MIGHT } from '#shared/outpost/raid/defenders';
import { PERK_IDS } from '#shared/outpost/raid/perks';
import { CHIEFS, FACTIONS, RAIDER_IDS } from '#shared/outpost/raid/raiders';
import { CROPS, type RaidSetup } from '#shared/outpost/raid/setup';
import { checkSeed } from '#shared/seed';
import { listOf } from '../fields';

const MAX_HP = 99;
const MAX_PERKS = 40;
const MAX_GRAVES = 50;

function keyOf<Key extends string>(table: Record<Key, unknown>): z.ZodType<Key> {
  return z.enum(Object.keys(table) as Key[]);
}

function filled<T>(list: z.ZodType<T[]>, min: number): z.ZodType<T[]> {
  return list.pipe(z.array(z.custom<T>()).min(min));
}

// A name's limit is in letters, and one letter may take several code units.
const name = z
  .string()
  .min(1)
  .max(MAX_NAME_LENGTH * 16);
const lane = z.int().min(0).lt(LANES.length);
const perks = listOf(z.enum(PERK_IDS), MAX_PERKS);
const stake = z.number().optional();
const weapon = keyOf(WEAPONS).optional();

const person = z.object({
  name: z.union([name, z.record(z.enum(LANGUAGES), name)]),
  class: z.enum(CLASS_IDS),
  appearance: z.object({
    id: idSchema,
    race: z.enum(RACE_IDS).optional(),
    class: z.enum(CLASS_IDS).optional(),
    dragon: keyOf(DRAGONS).optional(),
    gear: z
      .object({
        armor: keyOf(ARMOR)
          .refine((id): id is BodyArmorId => id !== 'shield')
          .optional(),
        hasShield: z.boolean(),
        mainHand: weapon,
        offHand: weapon,
      })
      .optional(),
    look: lookSchema.optional(),
  }),
});

const defender = z.object({
  who: z.discriminatedUnion('kind', [
    person.extend({ kind: z.literal('hero') }),
    z.object({ kind: z.literal('militia'), role: z.enum(ROLES) }),
  ]),
  hp: z.int().min(1).max(MAX_HP),
  might: z.int().min(MIGHT.min).max(MIGHT.max),
  perks,
  place: z.literal(OUR_PLACES).optional(),
  stake,
});

const squad = filled(listOf(defender, MAX_SQUAD), 1).superRefine((defenders, context) => {
  const index = defenders.findIndex(
    ({ place }, own) =>
      place !== undefined && defenders.findIndex((one) => one.place === place) < own,
  );
  if (index >= 0) context.addIssue({ code: 'custom', path: [index, 'place'] });
});

export const raidSetupSchema: z.ZodType<RaidSetup> = z.object({
  seed: z.string().refine((seed) => checkSeed(seed).ok),
  squad,
  fields: filled(
    listOf(
      listOf(z.object({ crop: z.enum(CROPS).optional(), stake }), MAX_FIELDS_IN_LANE),
      LANES.length,
    ),
    LANES.length,
  ),
  faction: z.enum(FACTIONS),
  threat: z.int().min(THREAT.min).max(THREAT.max),
  chief: z.enum(CHIEFS).optional(),
  lanes: filled(listOf(lane, LANES.length), 1).optional(),
  arrivals: listOf(
    z.object({ round: z.int().min(1).max(ROUNDS), raider: z.enum(RAIDER_IDS), lane }),
    THREAT.max,
  ).optional(),
  graves: listOf(person, MAX_GRAVES).optional(),
  raiderPerks: perks.optional(),
  spillsOver: z.boolean().optional(),
  isDecisive: z.boolean().optional(),
  traps: listOf(z.object({ lane, perk: z.enum(PERK_IDS) }), LANES.length).optional(),
});
