import { execFileSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { campaign, hintFollower, sensiblePlayer, winRate } from '#engines/battle/bots.testing';
import { ratedFavourites } from '#engines/battle/calibration.testing';
import { estimateChances, positionsToRate } from '#engines/battle/chance';
import { cleverly } from '#engines/battle/clever';
import { Match } from '#engines/battle/match';
import { playBattle } from '#engines/battle/seeded';
import { addTally, emptyTally, playBatch } from '#engines/battle/tally';
import { setupOf } from '#shared/battle/figures';
import { LADDER, RUNG_IDS } from '#shared/battle/ladder';
import { MATCHUPS } from '#shared/battle/races';
import { at, sum } from '#shared/lists';
import { report } from './report';

const CLI = join(import.meta.dirname, '..', 'out', 'main', 'cli.js');
const BATTLES_EACH = 250_000;
/** Moves a second at the arena's top speed, with some to spare. */
const FASTEST_PLAYBACK = 20;
/** The positions that the arena's thread is given at a time. */
const STRETCH = 8;

/** By the clock, with the program's start and its threads' included. */
function battlesPerSecond(program: string, args: string[]): number {
  const start = performance.now();
  execFileSync(program, args, { stdio: 'ignore' });
  return (MATCHUPS.length * BATTLES_EACH * 1000) / (performance.now() - start);
}

function compiledYardstick(): string {
  const program = join(import.meta.dirname, '..', 'node_modules', '.yardstick');
  execFileSync('cc', ['-O2', '-o', program, join(import.meta.dirname, 'yardstick.c')]);
  return program;
}

function speed(): void {
  const onWorkers = (workers: number): number => {
    const flags = [`--battles=${BATTLES_EACH}`, `--workers=${workers}`, '--seed=bench'];
    return battlesPerSecond(process.execPath, [CLI, 'odds', ...flags]);
  };
  const one = onWorkers(1);
  report('triptych odds, one worker', one, 'battles/s');

  const yardstick = process.env.BATTLE_BASELINE ?? compiledYardstick();
  const baseline = battlesPerSecond(yardstick, [String(BATTLES_EACH)]);
  report('The yardstick', baseline, 'battles/s');
  report('One worker, against the yardstick', one / baseline, '×', { atLeast: 0.2 });
  if (availableParallelism() > 1) {
    report('Two workers, against one', onWorkers(2) / one, '×', { atLeast: 1.6 });
  }
}

function memory(): void {
  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc') as () => void;
  const setup = setupOf({ light: 'elves', dark: 'orcs' });
  const total = emptyTally();
  const heapAfter = (from: number, to: number): number => {
    addTally(total, playBatch({ setup, seed: 'bench', from, to }));
    collectGarbage();
    return process.memoryUsage().heapUsed;
  };
  const early = heapAfter(0, 20_000);
  report('Heap after 200,000 battles, against 20,000', heapAfter(20_000, 200_000) / early, '×', {
    atMost: 1.02,
  });
}

function calibration(): void {
  const rated = ratedFavourites(3000);
  for (const band of [55, 70, 85, 95]) {
    const near = rated.filter(({ chance }) => Math.abs(chance * 100 - band) <= 5);
    const mean = (100 * sum(near.map(({ chance }) => chance))) / near.length;
    const won = (100 * near.filter((position) => position.won).length) / near.length;
    report(`Won, of ${near.length} positions rated ${mean.toFixed(1)}% on average`, won, '%');
  }
}

/** Early moves have the longest playouts, and late ones the most, so every stretch is timed. */
function chanceInCrowd(): void {
  const edits = { 'humans.warrior.count': 46, 'undead.warrior.count': 46 };
  const setup = setupOf({ light: 'humans', dark: 'undead' }, edits);
  const commanded = new Match(setup, 'bench', { side: 'light', opponent: 'clever' });
  commanded.finish();
  const logs = { watched: playBattle(setup, 'bench'), commanded: commanded.log };
  for (const [kind, log] of Object.entries(logs)) {
    const positions = positionsToRate(log);
    const paces = [];
    for (let from = 0; from + STRETCH < positions.length; from += STRETCH) {
      const start = performance.now();
      estimateChances({ log, positions: positions.slice(from, from + STRETCH) });
      const moves = at(positions, from + STRETCH) - at(positions, from);
      paces.push((moves * 1000) / (performance.now() - start));
    }
    report(`Chance, 50 v 50, ${kind}: the slowest stretch`, Math.min(...paces), 'moves/s', {
      atLeast: FASTEST_PLAYBACK,
    });
  }
}

function ladder(): void {
  for (const rung of RUNG_IDS) {
    for (const [name, player] of Object.entries({ sensiblePlayer, hintFollower })) {
      const played = campaign(LADDER[rung], player, 2000);
      const who = `Ladder, ${rung}, ${name}`;
      report(`${who}: wins`, 100 * played.winRate, '%');
      report(`${who}: mean`, played.meanDecisions, 'decisions');
      report(`${who}: most`, played.mostDecisions, 'decisions', { atMost: 25 });
    }
    const oneByOne = winRate(LADDER[rung], cleverly, 2000);
    report(`Ladder, ${rung}, a hint for each move: wins`, 100 * oneByOne, '%');
  }
}

speed();
memory();
chanceInCrowd();
calibration();
ladder();
