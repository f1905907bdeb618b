import { ledgerRows } from '#engines/farm/history';
import type { FarmState } from '#engines/farm/state';
import type { Texts } from '#shared/texts/index';
import { toCsv } from '../csv';

export function ledgerCsv(state: FarmState, { farm: { ledger, names } }: Texts): string {
  const { day, kind, item, count, amount, balance } = ledger.columns;
  return toCsv([
    [day, kind, item, count, amount, balance],
    ...ledgerRows(state).map((row) => [
      row.day ?? (row.kind === 'opening' ? '' : ledger.earlier),
      ledger.kinds[row.kind],
      row.item && names[row.item],
      row.count,
      row.amount,
      row.balance,
    ]),
  ]);
}
