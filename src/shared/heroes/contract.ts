import * as z from 'zod';
import { call } from '../call';
import { ABILITIES } from './abilities';
import { BACKGROUND_IDS } from './backgrounds';
import { CLASS_IDS } from './classes';
import { METHODS, SEEDED_METHODS } from './hero';
import { MAX_PARTY_SIZE, MAX_SPREAD } from './limits';
import { RACE_IDS } from './races';
import { choicesSchema, houseRulesSchema } from './schemas';
import { PAPERS, type HeroesView, type RosterEntry } from './views';

const ability = z.enum(ABILITIES);
const index = z.int().min(0);
const seed = z.string().optional();
const scope = z.enum(['hero', 'party', 'roster']);
const ruledRoll = z.object({ method: z.enum(SEEDED_METHODS), rules: houseRulesSchema });

const rollOrder = z.object({ method: z.enum(METHODS), seed, dice: z.string().optional() });

const partyOrder = z.object({
  method: z.enum(SEEDED_METHODS),
  seed,
  size: z.int().min(1).max(MAX_PARTY_SIZE),
  /** The most that two members' totals may differ by. */
  spread: z.int().min(0).max(MAX_SPREAD).optional(),
});

/** What is left out stays as it is, and `null` takes a thing away. */
const edit = z.object({
  name: z.string().optional(),
  race: z.enum(RACE_IDS).nullish(),
  class: z.enum(CLASS_IDS).nullish(),
  background: z.enum(BACKGROUND_IDS).nullish(),
  backgroundName: z.string().optional(),
  choices: choicesSchema.optional(),
});

export type RollOrder = z.infer<typeof rollOrder>;
export type PartyOrder = z.infer<typeof partyOrder>;
export type Edit = z.infer<typeof edit>;
export type Scope = z.infer<typeof scope>;

/** A call that names no hero acts on the selected one. */
export const heroesCalls = {
  'heroes.new': call(z.void()),
  'heroes.roll': call(rollOrder),
  'heroes.select': call(index),
  'heroes.delete': call(z.void()),
  'heroes.undo': call(z.void()),

  'heroes.reroll': call(z.void()),
  'heroes.swap': call(z.tuple([ability, ability])),
  'heroes.arrange': call(z.void()),
  'heroes.buy': call(z.object({ ability, score: z.int() })),
  'heroes.edit': call(edit),
  'heroes.drawName': call(z.void()),

  'heroes.passChance': call(ruledRoll).returns<number>(),
  'heroes.setHouseRules': call(ruledRoll),

  'heroes.rollParty': call(partyOrder),
  'heroes.enlist': call(z.object({ index, party: z.enum(['member', 'locked']).optional() })),
  'heroes.disband': call(z.void()),

  'heroes.exportPdf': call(z.object({ scope, paper: z.enum(PAPERS) })),
  'heroes.export': call(z.object({ scope, extension: z.enum(['md', 'csv', 'json']) })),
  'heroes.copy': call(scope),
};

export interface HeroesViews {
  heroes: HeroesView;
  'heroes.roster': RosterEntry[];
}

export const heroesForms = {};
