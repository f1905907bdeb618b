import { addTally, emptyTally, oddsOf, playBattle, type Tally } from '#engines/battle/index';
import type { Setup } from '#shared/battle/figures';
import type { Odds } from '#shared/battle/odds';
import { sum } from '#shared/lists';
import type { BattleThread } from './tasks';

/** About a twentieth of a second: small enough to share out evenly and to show progress. */
const MOVES_PER_BATCH = 700_000;
/** A thread holds its next batch already, so that it does not idle while its answer travels. */
const BATCHES_IN_HAND = 2;

interface Job {
  setup: Setup;
  tally: Tally;
  batchSize: number;
  handedOut: number;
  played: number;
}

/** What a run has come to so far. */
export interface Standing {
  /** One for each setup. */
  odds: Odds[];
  share: number;
}

/** Threads that share out numbered battles. The totals do not depend on who plays which. */
export class Crew {
  readonly #threads: BattleThread[];
  #stopped = false;

  constructor(threads: BattleThread[]) {
    this.#threads = threads;
  }

  get stopped(): boolean {
    return this.#stopped;
  }

  /**
   * Plays so many battles of each setup, all advancing together, and gives what was played.
   * `onBatch` gets a function, since a standing is worth working out only when it is shown.
   */
  async play(
    { setups, battles, seed }: { setups: Setup[]; battles: number; seed: string },
    onBatch: (standing: () => Standing) => void,
  ): Promise<Standing> {
    const jobs = setups.map((setup) => jobOf(setup, seed));
    const standing = (): Standing => ({
      odds: jobs.map(({ setup, tally }) => oddsOf({ setup, seed }, tally)),
      share: sum(jobs.map(({ played }) => played)) / (battles * jobs.length),
    });

    const work = async (thread: BattleThread): Promise<void> => {
      while (!this.#stopped) {
        const job = jobs.reduce((a, b) => (b.handedOut < a.handedOut ? b : a));
        const [from, to] = [job.handedOut, Math.min(job.handedOut + job.batchSize, battles)];
        if (from === battles) return;
        job.handedOut = to;
        const tally = await thread.run('playBatch', { setup: job.setup, seed, from, to });
        if (!tally.ok) return;
        addTally(job.tally, tally.value);
        job.played += to - from;
        onBatch(standing);
      }
    };
    onBatch(standing);
    const hands = Array.from({ length: BATCHES_IN_HAND }, () => this.#threads).flat();
    await Promise.all(hands.map(work));
    return standing();
  }

  /** Ends the threads at once, and with them any `play`. */
  stop(): void {
    this.#stopped = true;
    for (const thread of this.#threads) thread.stop();
  }
}

function jobOf(setup: Setup, seed: string): Job {
  // Edited squads can fight a thousand times longer, so one battle is played to size the batches.
  const moves = Math.max(100, playBattle(setup, seed).moves.length);
  const batchSize = Math.ceil(MOVES_PER_BATCH / moves);
  return { setup, tally: emptyTally(), batchSize, handedOut: 0, played: 0 };
}
