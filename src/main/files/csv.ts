import { stringify } from 'csv-stringify/sync';

export type CsvRow = readonly (string | number | boolean | undefined)[];

/**
 * CSV that a spreadsheet opens as meant: the byte order mark tells Excel that it is UTF-8, and
 * text that starts like a formula stays text. Rows that continue a file go without the mark.
 */
export function toCsv(rows: CsvRow[], { bom = true } = {}): string {
  return stringify(rows, {
    bom,
    record_delimiter: 'windows',
    // With Windows line ends, a lone line feed would otherwise go unquoted.
    quote_record_delimiter: true,
    escape_formulas: true,
    cast: { boolean: String },
  });
}
