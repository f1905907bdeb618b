import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseWholeNumber, readNumber } from './numbers';
import { NUMBERS } from './texts/grammar';

test.each([
  [' 007 ', 'en', 7],
  ['1000', 'ru', 1000],
  ['1,000', 'en', 1000],
  ['1 000', 'ru', 1000],
  ['1\u202f000', 'ru', 1000],
])('%j is a count in %s', (text, language, value) => {
  expect(parseWholeNumber(text, language, 1, 1000).value).toBe(value);
});

test.each(['', '0', '-1', '1,5', '1.0', '1e2', '0x10', 'abc', '1001', '1,00', '1 0', '∞', '5%'])(
  '%j is refused as a count in both languages',
  (text) => {
    for (const language of ['en', 'ru']) {
      expect(parseWholeNumber(text, language, 1, 1000).refusal).toEqual({
        code: 'number.notInRange',
        details: { text, min: 1, max: 1000 },
      });
    }
  },
);

test('1,000 is not guessed at in Russian, where it may be one or a thousand', () => {
  expect(readNumber('1,000', 'ru', 2)).toBeUndefined();
});

test('a price takes either decimal mark in either language, but no more places than it has', () => {
  for (const language of ['en', 'ru']) {
    const prices = ['2.5', '2,50', '2.505'].map((text) => readNumber(text, language, 2));
    expect(prices).toEqual([2.5, 2.5, undefined]);
  }
});

test('whatever the app prints is read back', () => {
  fc.assert(
    fc.property(fc.nat(1e11), fc.constantFrom('en', 'ru'), (hundredths, language) => {
      const [value, { number, fixed }] = [hundredths / 100, NUMBERS[language]];
      expect(readNumber(number(value), language, 2)).toBe(value);
      expect(readNumber(fixed(value, 2), language, 2)).toBe(value);
    }),
  );
});

test('a figure that rounds to nothing has no minus', () => {
  const { number, signed, percent } = NUMBERS.en;
  expect([number(-0.001), signed(-0), signed(-0.004), percent(-0.0001)]).toEqual([
    '0',
    '+0',
    '+0',
    '0%',
  ]);
});

test('a small whole number is written as the language writes it', () => {
  for (const [language, { number, signed }] of Object.entries(NUMBERS)) {
    const written = (value, signDisplay) =>
      value.toLocaleString(language, { signDisplay }).replace('-', '−');
    for (const value of [-1000, -999, -1, 0, 7, 999, 1000]) {
      expect([number(value), signed(value)]).toEqual([written(value), written(value, 'always')]);
    }
    expect([number(-0), signed(-0)]).toEqual(['0', '+0']);
  }
});
