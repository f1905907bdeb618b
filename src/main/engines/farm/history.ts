// The past, for charts, the ledger and the year's report. Made on request, not after every move.
import { seasonDays, seasonOn } from '#shared/farm/calendar';
import { entriesOf, type GoodId } from '#shared/farm/catalog';
import { INCOME_KINDS, UPKEEP_KINDS } from '#shared/farm/play';
import { GRADES } from '#shared/farm/views';
import type { Grade, HistoryView, LedgerRow, PricesView, YearView } from '#shared/farm/views';
import { sum } from '#shared/lists';
import { CONTENT, levelFor } from './content';
import { totalOf } from './ledger';
import { toCents, toCoins } from './money';
import { listPrice, seasonalPrice } from './prices';
import type { FarmState } from './state';
import { profitAt } from './worth';

/** The least share of par for each grade. */
const GRADE_SHARES: Record<Grade, number> = { S: 1, A: 0.8, B: 0.55, C: 0.3, D: -Infinity };

export function historyView({ day, ledger: { days } }: FarmState): HistoryView {
  return {
    days: days.map((_, index) => day - days.length + index),
    worth: days.map(({ worth }) => toCoins(worth)),
    income: days.map(({ entries }) => toCoins(totalOf(entries, INCOME_KINDS))),
    upkeep: days.map(({ entries }) => toCoins(-totalOf(entries, UPKEEP_KINDS))),
  };
}

/** Two seasons back, and what the calendar says of the next two. */
export function pricesView(state: FarmState, good: GoodId): PricesView {
  const first = Math.max(1, state.day - 2 * seasonDays(state));
  const days = Array.from({ length: 4 * seasonDays(state) }, (_, index) => first + index);
  return {
    days,
    actual: days.map((day) => (day <= state.day ? toCoins(listPrice(state, good, day)) : null)),
    seasonal: days.map((day) => toCoins(seasonalPrice(state, good, seasonOn(state, day)))),
  };
}

/** Oldest first, from the opening balance to the money in hand. */
export function ledgerRows({ day, money, ledger }: FarmState): LedgerRow[] {
  const days = [...ledger.days.map(({ entries }) => entries), ledger.today];
  const entries = [
    ...entriesOf(ledger.earlier).map(([kind, amount]) => ({ kind, amount })),
    ...days.flatMap((ofDay, index) =>
      ofDay.map((entry) => ({ day: day - ledger.days.length + index, ...entry })),
    ),
  ];
  // Worked out, not stored, so that the ledger of a file with edited money still adds up.
  const opening = { kind: 'opening', amount: money - sum(entries.map((e) => e.amount)) } as const;
  let balance = 0;
  return [opening, ...entries].map((entry) => {
    balance += entry.amount;
    return { ...entry, amount: toCoins(entry.amount), balance: toCoins(balance) };
  });
}

export function yearView(state: FarmState, parWorth: number[]): YearView | undefined {
  const { firstYear, seed, start } = state;
  if (!firstYear) return undefined;
  const score = toCoins(profitAt(state, firstYear.worth.at(-1) ?? 0));
  const par = toCoins(profitAt(state, toCents(parWorth.at(-1) ?? 0)));
  // Rounded down, so that the percentage shown never belongs to a better grade.
  const share = Math.floor((100 * score) / par) / 100;
  return {
    seed,
    start,
    score,
    par,
    share,
    grade: GRADES.find((grade) => share >= GRADE_SHARES[grade]) ?? 'D',
    sales: toCoins(firstYear.sales),
    orders: firstYear.orders,
    level: levelFor(CONTENT[state.rules], firstYear.sales),
    worth: firstYear.worth.map(toCoins),
    parWorth,
  };
}
