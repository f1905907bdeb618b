import { expect, test } from 'vitest';
import { measureClaims } from './claims';

test(
  'the farm’s balance holds on one seed; `npm run balance` takes fifty',
  { tags: ['slow'] },
  () => {
    const claims = measureClaims(1, 'valley').filter(({ target }) => target);
    const missed = claims.filter(({ value, target }) =>
      'atMost' in target ? !(value <= target.atMost) : !(value >= target.atLeast),
    );
    expect(claims).toHaveLength(20);
    expect(missed).toEqual([]);
  },
);
