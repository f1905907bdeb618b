import { expect, test } from 'vitest';
import { toCsv } from './csv';

test('a spreadsheet gets text as text, numbers as numbers, and its mark of UTF-8', () => {
  expect(toCsv([['Торин, "Дуб"', '=1+1', '@x', -4, 11.25, false, undefined, 'a\nb']])).toBe(
    '\ufeff"Торин, ""Дуб""",\'=1+1,\'@x,-4,11.25,false,,"a\nb"\r\n',
  );
});
