import { YEAR_DAYS } from '#shared/farm/calendar';
import type { Counts, ItemId } from '#shared/farm/catalog';
import { MAX_QUANTITY } from '#shared/farm/limits';
import { ENTRY_KINDS, type EntryKind } from '#shared/farm/play';
import { capped, type Cents } from './money';

/** All of one day's dealings of one kind in one item. Spending is negative. */
export interface Entry {
  readonly kind: EntryKind;
  readonly amount: Cents;
  readonly item?: ItemId;
  readonly count?: number;
}

interface ClosedDay {
  /** Net worth when the day had ended. */
  readonly worth: Cents;
  readonly entries: readonly Entry[];
}

/** A year in detail, and one total for each kind before that, so it never outgrows a fixed size. */
export interface LedgerState {
  readonly earlier: Counts<EntryKind>;
  /** The last of them is yesterday. */
  readonly days: readonly ClosedDay[];
  readonly today: readonly Entry[];
}

export function withEntry(ledger: LedgerState, entry: Entry): LedgerState {
  const index = ledger.today.findIndex(
    ({ kind, item }) => kind === entry.kind && item === entry.item,
  );
  const before = ledger.today[index];
  const merged = { ...entry, amount: capped(entry.amount + (before?.amount ?? 0)) };
  if (entry.count) merged.count = Math.min(MAX_QUANTITY, entry.count + (before?.count ?? 0));
  return {
    ...ledger,
    today: before ? ledger.today.with(index, merged) : [...ledger.today, merged],
  };
}

export function withDayClosed(ledger: LedgerState, worth: Cents): LedgerState {
  const days = [...ledger.days, { worth: capped(worth), entries: ledger.today }];
  const dropped = days.length > YEAR_DAYS ? days.shift() : undefined;
  if (!dropped) return { ...ledger, days, today: [] };
  const earlier: Counts<EntryKind> = {};
  for (const kind of ENTRY_KINDS) {
    const total = capped((ledger.earlier[kind] ?? 0) + totalOf(dropped.entries, [kind]));
    if (total !== 0) earlier[kind] = total;
  }
  return { earlier, days, today: [] };
}

export function totalOf(entries: readonly Entry[], kinds: readonly EntryKind[]): Cents {
  return entries.reduce(
    (total, { kind, amount }) => total + (kinds.includes(kind) ? amount : 0),
    0,
  );
}
