import { stringify } from 'csv-stringify/sync';
import type { Language } from '#shared/language';

export type CsvRow = readonly (string | number | boolean | undefined)[];

export interface CsvOptions {
  /** Rows that continue a file go without the byte order mark. */
  bom?: boolean;
  /** The language of the spreadsheet that the file is for. Without it, the file is for a script. */
  spreadsheet?: Language;
}

const MARKS = { en: { delimiter: ',', decimal: '.' }, ru: { delimiter: ';', decimal: ',' } };

/** Text that a spreadsheet would take for a date, a time or a number, and rewrite: `7/2`, `007`. */
const MISREAD = /^(?![1-9]\d{0,10}$|0$)\d[\d .,:/%eE-]*$/;

/**
 * CSV that a spreadsheet opens as meant: the byte order mark tells Excel that it is UTF-8, and
 * text that starts like a formula stays text.
 */
export function toCsv(rows: CsvRow[], { bom = true, spreadsheet }: CsvOptions = {}): string {
  const { delimiter, decimal } = MARKS[spreadsheet ?? 'en'];
  return stringify(rows, {
    bom,
    delimiter,
    record_delimiter: 'windows',
    // With Windows line ends, a lone line feed would otherwise go unquoted.
    quote_record_delimiter: true,
    escape_formulas: true,
    cast: {
      boolean: String,
      ...(spreadsheet && {
        number: (value) => String(value).replace('.', decimal),
        // CSV has no way to mark a cell as text, but a formula that is one text constant shows as it.
        string: (text) =>
          MISREAD.test(text) ? { value: `="${text}"`, escape_formulas: false } : text,
      }),
    },
  });
}
