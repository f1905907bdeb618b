import { Autosave } from '#files/autosave';
import { underWayFormat, type UnderWay } from '#files/battle/underWay';
import type { FinishedLog } from '#shared/battle/log';
import { reportAutosave, reportSetAside } from '../notices';
import type { Show } from './arena';
import { keep } from './logs';
import type { Scores } from './scores';

/** Autosaves the battle that the player commands, until its log and its score are on disk. */
export class Commanded {
  readonly autosave = new Autosave(underWayFormat, (trouble) => reportAutosave('battle', trouble));
  readonly #scores: Scores;
  #current: UnderWay | undefined;

  constructor(scores: Scores) {
    this.#scores = scores;
  }

  /** The battle that the last run left, if any. */
  async recover(): Promise<Show | undefined> {
    const { snapshot, setAside } = await this.autosave.recover();
    reportSetAside(setAside);
    this.#current = snapshot?.value;
    return this.#current && this.#showOf(this.#current);
  }

  begin(battle: UnderWay): Show {
    this.#current = battle;
    this.#save(battle);
    return this.#showOf(battle);
  }

  async forget(): Promise<void> {
    if (!this.#current) return;
    this.#current = undefined;
    await this.autosave.clear();
  }

  #showOf(battle: UnderWay): Show {
    const { match, rung, seen } = battle;
    const onFinished = async (log: FinishedLog): Promise<void> => {
      const isCounted = !rung || (await this.#scores.count(rung, match.score));
      // Another battle may have taken the autosave meanwhile.
      if ((await keep(log)) && isCounted && this.#current === battle) await this.forget();
    };
    const onProgress = (now: number): void => {
      battle.seen = now;
      if (this.#current === battle) this.#save(battle);
    };
    return { origin: 'played', log: match.log, match, rung, seen, onProgress, onFinished };
  }

  #save(value: UnderWay): void {
    this.autosave.keep({ value, origin: { unsaved: true } });
  }
}
