import * as z from 'zod';
import { mapOf } from '#files/fields';
import { Records } from '#files/records';
import { RUNG_IDS, type BestScores, type RungId } from '#shared/battle/ladder';
import { publish } from '../messages';
import { report, reportSetAside } from '../notices';

/** The ladder's best scores: the most survivors that each of its battles has been won with. */
export class Scores {
  readonly #records = new Records<BestScores>(
    'battle-ladder',
    mapOf(z.enum(RUNG_IDS), z.int().min(1), RUNG_IDS.length),
    {},
  );

  async load(): Promise<void> {
    const { value, setAside } = await this.#records.read();
    reportSetAside(setAside);
    publish('battle.ladder', value);
  }

  /** Says whether the score has been dealt with, or is still to be written. */
  async count(rung: RungId, score: number): Promise<boolean> {
    if (score === 0) return true;
    const { value, setAside, written } = await this.#records.update((best) => {
      return { ...best, [rung]: Math.max(score, best[rung] ?? 0) };
    });
    if (setAside?.keptAs) reportSetAside(setAside);
    report(written);
    if (written.ok) publish('battle.ladder', value);
    return written.ok;
  }
}
