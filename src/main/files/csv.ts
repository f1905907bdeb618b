import { stringify } from 'csv-stringify/sync';

export type CsvRow = readonly (string | number | boolean | undefined)[];

/**
 * CSV that a spreadsheet opens as meant: the byte order mark tells Excel that it is UTF-8, and
 * text that starts like a formula stays text.
 */
export function toCsv(rows: CsvRow[]): string {
  return stringify(rows, {
    bom: true,
    record_delimiter: 'windows',
    escape_formulas: true,
    // With Windows line ends, a lone line feed would otherwise go unquoted.
    quoted_match: /[\r\n]/,
    cast: {
      boolean: String,
      // A negative number is no formula.
      number: (value) => ({ value: String(value), escape_formulas: false }),
    },
  });
}
