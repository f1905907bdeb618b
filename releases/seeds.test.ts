import { expect, test } from 'vitest';
import { answersOf, PROBES } from './probes.testing';

/** These play whole farms. */
const SLOW = ['par', 'Classic farms', 'Seasons farms'];

for (const name of Object.keys(PROBES)) {
  test(
    `released seeds give the same ${name}`,
    { tags: SLOW.includes(name) ? ['slow'] : [] },
    () => {
      const { today, released } = answersOf(name);
      expect(today).toEqual(released);
    },
  );
}
