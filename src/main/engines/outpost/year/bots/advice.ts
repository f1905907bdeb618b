import type { Counsel } from '#shared/outpost/year/views';
import type { Move } from '#shared/outpost/year/moves';
import { ok, refuse, type Result } from '#shared/result';
import type { Year } from '../state';
import { makeMove } from '../year';
import { counselFor } from './steward';
import { STRATEGIES, type Strategy } from './strategies';

/** A bot's moves for the rest of the day, of which the last is `next`, and the year after them. */
export function playDay(
  start: Year,
  strategy: Strategy = STRATEGIES.best,
): { counsels: Counsel[]; year: Year } {
  const counsels: Counsel[] = [];
  let year = start;
  for (let last: Move | undefined; last?.kind !== 'next';) {
    const counsel = counselFor(year, strategy);
    const next = makeMove(year, counsel.move);
    if (!next.ok) throw new Error(`The bot’s ${counsel.move.kind} met ${next.refusal.code}`);
    counsels.push(counsel);
    [year, last] = [next.value, counsel.move];
  }
  return { counsels, year };
}

/** Not for a raid that is being fought, which has its own hints. */
export function adviceFor(year: Year): Result<Counsel[]> {
  if (year.ending) return refuse('outpost.yearOver', {});
  if (year.match && !year.match.raid.ending) return refuse('outpost.underAttack', {});
  return ok(playDay(year).counsels);
}
