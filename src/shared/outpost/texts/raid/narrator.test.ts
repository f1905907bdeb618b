import { expect, test } from 'vitest';
import { TEXTS } from '../../../texts/index';
import { fieldName, outcomeLines } from './narrator';

test('a raid’s losses are told in the order of their rounds', () => {
  const cast = [
    { who: { kind: 'militia', role: 'warrior' } },
    { who: { kind: 'raider', raider: 'goblin' } },
  ];
  const outcome = {
    burnt: [1, 4].map((round) => ({ lane: 0, field: 0, by: 2, round })),
    fallen: [{ unit: 1, by: 2, round: 2 }],
    ...{ gotAway: [], stars: 0, score: 0 },
  };
  const lines = outcomeLines(TEXTS.en, { cast, fields: [], outcome });
  expect(lines.join().match(/Round \d/g)).toEqual(['Round 1', 'Round 2', 'Round 4']);
});

test('what burns in a field with no crop is its stubble', () => {
  expect(fieldName(TEXTS.ru, { cast: [], fields: [[{}]] }, { lane: 0, field: 0 })).toBe(
    'стерня на линии A',
  );
});
