import * as z from 'zod';
import { call } from '../call';
import { ABILITIES } from './abilities';
import { BACKGROUND_IDS } from './backgrounds';
import type { ChoiceOption, ChoiceWithOptions, LevelUp } from './character/choices';
import { characterEditSchema } from './character/edits';
import { MAX_LEVEL } from './character/limits';
import { keySchema, picksSchema } from './character/schemas';
import { CLASS_IDS } from './classes';
import { METHODS, PARTY_METHODS, SEEDED_METHODS } from './hero';
import { MAX_PARTY_SIZE, MAX_SPREAD } from './limits';
import { playActionSchema } from './play/actions';
import type { PlayView } from './play/views';
import { PAPERS, PRINTOUTS } from './printing';
import { RACE_IDS } from './races';
import { choicesSchema, houseRulesSchema, idSchema, lookSchema } from './schemas';
import type { HeroesView, RosterView } from './views';

const ability = z.enum(ABILITIES);
const id = idSchema;
const seed = z.string().optional();
const scope = z.union([z.object({ id }), z.enum(['party', 'roster'])]);
const ruledRoll = z.object({ method: z.enum(SEEDED_METHODS), rules: houseRulesSchema });

const rollOrder = z.object({ method: z.enum(METHODS), seed, dice: z.string().optional() });

/** The engine checks it, so that it can name the fault. */
const level = z.number();

const makeOrder = rollOrder.extend({
  level,
  race: z.enum(RACE_IDS).optional(),
  class: z.enum(CLASS_IDS).optional(),
});

/** The player's answers so far, by each choice's key. */
const nextLevel = z.object({ id, picks: z.record(keySchema, picksSchema).optional() });

const partyOrder = z.object({
  method: z.enum(PARTY_METHODS),
  /** Makes the new members complete characters. */
  level: level.optional(),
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
export type MakeOrder = z.infer<typeof makeOrder>;
export type PartyOrder = z.infer<typeof partyOrder>;
export type Edit = z.infer<typeof edit>;
export type Scope = z.infer<typeof scope>;

/** A call names its hero by id: by the time it arrives, another may be selected, or in that row. */
export const heroesCalls = {
  'heroes.new': call(z.void()),
  'heroes.roll': call(rollOrder),
  'heroes.select': call(id),
  'heroes.moveSelection': call(z.object({ rows: z.int() })),
  'heroes.scroll': call(z.object({ middleRow: z.int().min(0) })),
  'heroes.delete': call(id),
  'heroes.undo': call(z.void()),

  'heroes.reroll': call(id),
  'heroes.swap': call(z.object({ id, one: ability, other: ability })),
  'heroes.arrange': call(id),
  'heroes.buy': call(z.object({ id, ability, step: z.int() })),
  'heroes.edit': call(edit.extend({ id })),
  'heroes.drawName': call(id),
  'heroes.restyle': call(z.object({ id, look: lookSchema })),

  'heroes.make': call(makeOrder),
  'heroes.complete': call(z.object({ id, level })),
  'heroes.editCharacter': call(z.object({ id, edit: characterEditSchema })),
  'heroes.options': call(z.object({ id, level, key: keySchema })).returns<ChoiceWithOptions>(),
  'heroes.preparable': call(id).returns<ChoiceOption[]>(),
  'heroes.previewLevelUp': call(nextLevel).returns<LevelUp>(),
  'heroes.levelUp': call(nextLevel),

  'heroes.passChance': call(ruledRoll).returns<number>(),
  'heroes.setHouseRules': call(ruledRoll),

  'heroes.rollParty': call(partyOrder),
  'heroes.enlist': call(z.object({ id, party: z.enum(['member', 'locked']).optional() })),
  'heroes.disband': call(z.void()),

  /** Each of these heroes takes the action, and one undo takes it all back. */
  'heroes.play': call(
    z.object({ ids: z.array(id).min(1).max(MAX_PARTY_SIZE), action: playActionSchema }),
  ),

  'heroes.exportPdf': call(
    z.object({ scope, paper: z.enum(PAPERS), printout: z.enum(PRINTOUTS).optional() }),
  ),
  'heroes.print': call(scope),
  'heroes.export': call(z.object({ scope, extension: z.enum(['md', 'csv', 'json']) })),
  'heroes.copy': call(scope),
};

export interface HeroesViews {
  heroes: HeroesView;
  'heroes.roster': RosterView;
  'heroes.play': PlayView;
}

/** What the screen remembers. A seed and real dice serve one roll, so they are left out. */
export const heroesForms = {
  'heroes.order': partyOrder.pick({ size: true, spread: true }).extend({
    method: z.enum(METHODS),
    level: z.int().min(1).max(MAX_LEVEL).optional(),
    race: makeOrder.shape.race,
    class: makeOrder.shape.class,
  }),
  'heroes.screen': z.object({
    mode: z.enum(['hero', 'party', 'play', 'table']),
    tab: z.enum(['dice', 'character']),
    page: z.enum(['overview', 'features', 'spells', 'gear', 'person', 'choices']).optional(),
  }),
};
