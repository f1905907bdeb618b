import { expect, test } from 'vitest';
import { built, edited } from './character.testing';
import { differenceOf } from './difference';

test('a lower level gains no feature, and loses the very ones that the way up gains', () => {
  const high = built({ class: 'cleric', level: 9 });
  const low = edited(high, { kind: 'level', level: 3 });
  const features = (terms) => terms.filter(({ kind }) => kind === 'feature');
  const [down, up] = [differenceOf(high, low), differenceOf(low, high)];
  expect(features(down.gained)).toEqual([]);
  expect(features(down.lost)).not.toEqual([]);
  expect(features(down.lost)).toEqual(features(up.gained));
});
