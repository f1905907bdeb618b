import { expect, test } from 'vitest';
import { en } from '#shared/texts/grammar';
import { estimateIn } from './estimate';

test('an estimated chance is never given as a certainty', () => {
  const worded = [0, 0.004, 0.01, 0.99, 0.995, 1].map((chance) => estimateIn(en, chance));
  expect(worded).toEqual(['<1%', '<1%', '1%', '99%', '>99%', '>99%']);
});
