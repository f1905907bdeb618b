import { Farm } from '#engines/farm/farm';
import type { Entry } from '#engines/farm/ledger';
import { toCoins } from '#engines/farm/money';
import type { FarmState } from '#engines/farm/state';
import { idsOf, type Counts } from '#shared/farm/catalog';
import { ok, refuse, type Result } from '#shared/result';
import { badField, checkFields } from '../fields';
import type { FileFormat } from '../format';
import { farmSchema } from './schema';

export const farmFormat: FileFormat<FarmState> = { game: 'farm', version: 1, encode, decode };

function encode(state: FarmState): object {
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
  };
}

function inCoins(amounts: Counts<string>): Counts<string> {
  return Object.fromEntries(Object.entries(amounts).map(([id, cents = 0]) => [id, toCoins(cents)]));
}

/** A list in place of an object: a year of entries is most of the file. */
function encodeEntry({ kind, amount, item, count }: Entry): unknown[] {
  return item ? [kind, toCoins(amount), item, count] : [kind, toCoins(amount)];
}

/** Levels, count limits and the barn's capacity are not checked: they may be retuned. */
function decode(json: unknown): Result<FarmState> {
  const checked = checkFields(farmSchema, json);
  if (!checked.ok) return checked;
  const state: FarmState = checked.value;

  if (state.rules === 'classic') {
    const invalid = { kind: 'invalid' } as const;
    if (state.start !== 'valley') return badField(['start'], state.start, invalid);
    if (state.barn !== 1) return badField(['barn'], state.barn, invalid);
    if (state.firstYear) return badField(['firstYear'], state.firstYear, invalid);
    const [workshop] = idsOf(state.workshops);
    if (workshop) return badField(['workshops'], workshop, invalid);
    const [glutted] = idsOf(state.market.demand);
    if (glutted) return badField(['market', 'demand'], glutted, invalid);
  }
  const farm = new Farm(state);
  const owned = farm.getLand();
  if (farm.freeLand < 0)
    return refuse('farm.landOverdrawn', { used: owned - farm.freeLand, owned });
  return ok(state);
}
