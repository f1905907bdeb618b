import { expect, test } from 'vitest';
import { readDice } from './typedDice';

test('dice are read in either language and on either layout', () => {
  expect(['2d6+3', ' D20 ', '8к6 − 1', '1в4'].map(readDice)).toEqual([
    { dice: '2d6', bonus: 3 },
    { dice: '1d20', bonus: 0 },
    { dice: '8d6', bonus: -1 },
    { dice: '1d4', bonus: 0 },
  ]);
});

test.each(['', '6', '0d6', '100d6', '1d1', '1d101', '1d6+', '1d6+1e9', '1d6+99999'])(
  '“%s” is no roll',
  (text) => {
    expect(readDice(text)).toBeUndefined();
  },
);
