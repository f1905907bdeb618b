import * as z from 'zod';
import { outcomeOf } from '#engines/battle/statistics';
import { Records } from '#files/records';
import { RUNG_IDS, type BestScores, type RungId } from '#shared/battle/ladder';
import type { FinishedLog } from '#shared/battle/log';
import { publish } from '../messages';
import { report, reportSetAside } from '../notices';

/** The ladder's best scores: the most survivors that each of its battles has been won with. */
export class Scores {
  readonly #records = new Records<BestScores>(
    'battle-ladder',
    z.partialRecord(z.enum(RUNG_IDS), z.int().min(1)),
    {},
  );
  #best: BestScores = {};

  async load(): Promise<void> {
    const { value, setAside } = await this.#records.read();
    reportSetAside(setAside);
    this.#best = value;
    publish('battle.ladder', value);
  }

  async count(rung: RungId, log: FinishedLog): Promise<void> {
    const { winner, survivors } = outcomeOf(log);
    if (winner !== log.command?.side || survivors <= (this.#best[rung] ?? 0)) return;
    this.#best = { ...this.#best, [rung]: survivors };
    publish('battle.ladder', this.#best);
    report((await this.#records.update((stored) => ({ ...stored, ...this.#best }))).written);
  }
}
