import * as z from 'zod';
import { idsOf, STARTS, type Setup } from '#shared/farm/catalog';
import { GRADES, type Score } from '#shared/farm/views';
import { listOf } from '../fields';
import { Records } from '../records';

const MAX_SCORES = 10;

const schema = listOf(
  z.object({
    seed: z.string(),
    start: z.enum(idsOf(STARTS)),
    score: z.number(),
    par: z.number(),
    grade: z.enum(GRADES),
  }),
  MAX_SCORES,
);

/** The best first years, in the window and in the terminal alike. Homestead's are apart. */
export function scoreRecords({ rules }: Pick<Setup, 'rules'>): Records<Score[]> {
  return new Records(rules === 'homestead' ? 'homestead-scores' : 'farm-scores', schema, []);
}

/** Best first. One seed and start holds one place, with its best score. */
export function withScore(scores: Score[], { seed, start, score, par, grade }: Score): Score[] {
  return [...scores, { seed, start, score, par, grade }]
    .sort((a, b) => b.score - a.score)
    .filter((entry, index, all) => {
      return index === all.findIndex((o) => o.seed === entry.seed && o.start === entry.start);
    })
    .slice(0, MAX_SCORES);
}
