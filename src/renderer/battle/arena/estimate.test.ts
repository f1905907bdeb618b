import { expect, test } from 'vitest';
import { en } from '#shared/texts/grammar';
import { estimateIn } from './estimate';

test('an estimated chance is never given as a certainty', () => {
  const worded = [0, 1, 99, 100].map((percent) => estimateIn(en, percent));
  expect(worded).toEqual(['<1%', '1%', '99%', '>99%']);
});
