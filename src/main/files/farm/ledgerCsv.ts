import { ledgerRows, type FarmState } from '#engines/farm/index';
import type { Texts } from '#shared/texts/index';
import { toCsv, type CsvOptions } from '../csv';

export function ledgerCsv(
  state: FarmState,
  { farm: { ledger, names } }: Texts,
  options?: CsvOptions,
): string {
  const { day, kind, item, count, amount, balance } = ledger.columns;
  const rows = [
    [day, kind, item, count, amount, balance],
    ...ledgerRows(state).map((row) => [
      row.day ?? (row.kind === 'opening' ? '' : ledger.earlier),
      ledger.kinds[row.kind],
      row.item && names[row.item],
      row.count,
      row.amount,
      row.balance,
    ]),
  ];
  return toCsv(rows, options);
}
