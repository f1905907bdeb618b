import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { Farm, toCoins, type FarmState } from '#engines/farm/index';
import { idsOf, RULES, type Counts } from '#shared/farm/catalog';
import { RULE_SETS } from '#shared/farm/ruleSets';
import { ok, refuse, type Result } from '#shared/result';
import { badField, checkFields } from '../fields';
import type { FileFormat } from '../format';
import { byName } from './land';
import { farmSchema } from './schema';

type Entry = FarmState['ledger']['today'][number];

const rulesSchema = z.object({ rules: z.enum(RULES) });

export const farmFormat: FileFormat<FarmState> = {
  game: 'farm',
  version: Math.max(...RULES.map((rules) => RULE_SETS[rules].fileVersion)),
  versionOf: ({ rules }) => RULE_SETS[rules].fileVersion,
  encode,
  decode,
};

function encode({ news, homestead, places, ...state }: FarmState): object {
  const { standing, firstYear, ledger } = state;
  return {
    ...state,
    money: toCoins(state.money),
    sales: toCoins(state.sales),
    standing: { ...standing, prices: inCoins(standing.prices) },
    firstYear: firstYear && {
      ...firstYear,
      worth: firstYear.worth.map(toCoins),
      sales: toCoins(firstYear.sales),
    },
    ledger: {
      earlier: inCoins(ledger.earlier),
      days: ledger.days.map(({ worth, entries }) => ({
        worth: toCoins(worth),
        entries: entries.map(encodeEntry),
      })),
      today: ledger.today.map(encodeEntry),
    },
    homestead: homestead && { ...homestead, plots: byName(homestead.plots) },
    // The first release ignores these keys, so they need no new version.
    places: places && byName(places),
    ...((news.report ?? news.events.length > 0) && { news }),
  };
}

function inCoins(amounts: Counts<string>): Counts<string> {
  return Object.fromEntries(Object.entries(amounts).map(([id, cents = 0]) => [id, toCoins(cents)]));
}

/** A list in place of an object: a year of entries is most of the file. */
function encodeEntry({ kind, amount, item, count }: Entry): unknown[] {
  return item ? [kind, toCoins(amount), item, count] : [kind, toCoins(amount)];
}

/** Levels, count limits and the barn's capacity are not checked: a farm beyond them still plays. */
function decode(json: unknown): Result<FarmState> {
  const header = checkFields(rulesSchema, json);
  const checked = header.ok ? checkFields(farmSchema(header.value.rules), json) : header;
  if (!checked.ok) return checked;
  const state = checked.value;

  if (state.rules === 'classic') {
    const invalid = { kind: 'invalid' } as const;
    if (state.barn !== 1) return badField(['barn'], state.barn, invalid);
    if (state.firstYear) return badField(['firstYear'], state.firstYear, invalid);
    const [workshop] = idsOf(state.workshops);
    if (workshop) return badField(['workshops'], workshop, invalid);
    const [glutted] = idsOf(state.market.demand);
    if (glutted) return badField(['market', 'demand'], glutted, invalid);
  }
  const early = state.homestead?.choices.find(({ day }) => day > state.day);
  if (early) return badField(['homestead', 'choices'], early.day, { kind: 'invalid' });
  const farm = new Farm(state);
  const held = farm.toState();
  // In Homestead these follow from the plots, so an edit to them alone would be lost in silence.
  for (const key of state.homestead ? (['animals', 'crops', 'workshops'] as const) : []) {
    if (!isDeepStrictEqual(held[key], state[key])) return refuse('farm.notOnPlots', { key });
  }
  const owned = farm.getLand();
  if (farm.freeLand < 0)
    return refuse('farm.landOverdrawn', { used: owned - farm.freeLand, owned });
  return ok(held);
}
