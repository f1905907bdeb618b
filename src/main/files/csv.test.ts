import { expect, test } from 'vitest';
import { toCsv } from './csv';

test('a spreadsheet gets text as text, numbers as numbers, and its mark of UTF-8', () => {
  expect(toCsv([['Торин, "Дуб"', '=1+1', '@x', -4, 11.25, false, undefined, 'a\nb']])).toBe(
    '\ufeff"Торин, ""Дуб""",\'=1+1,\'@x,-4,11.25,false,,"a\nb"\r\n',
  );
});

test('a Russian spreadsheet gets semicolons and decimal commas, and a script does not', () => {
  const rows = [[-1.5, 'a;b', 'c,d']];
  expect(toCsv(rows, { bom: false, spreadsheet: 'ru' })).toBe('-1,5;"a;b";c,d\r\n');
  expect(toCsv(rows, { bom: false })).toBe('-1.5,a;b,"c,d"\r\n');
});

test.each(['en', 'ru'])('a spreadsheet in %s is kept from rewriting text', (spreadsheet) => {
  const cell = (text) => toCsv([[text]], { bom: false, spreadsheet }).trim();
  for (const text of ['7/2', '1-2', '007', '2e345678', '12:30'])
    expect(cell(text)).toBe(`"=""${text}"""`);
  expect(['42', 'k7/2', '=1+1'].map(cell)).toEqual(['42', 'k7/2', "'=1+1"]);
});
