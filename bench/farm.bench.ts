import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  advise,
  farmView,
  GameManager,
  par,
  startingState,
  type FarmState,
} from '#engines/farm/index';
import { writeSafely } from '#files/disk';
import { farmFormat } from '#files/farm/format';
import { encodeFile, openFile, toFileText } from '#files/format';
import type { Setup } from '#shared/farm/catalog';
import { MAX_WORKSHOP_SIZE } from '#shared/farm/limits';
import { RULE_SETS } from '#shared/farm/ruleSets';
import { at, recordOf } from '#shared/lists';
import type { Result } from '#shared/result';
import { medianMs, report } from './report';

const SETUP: Setup = { rules: 'seasons', start: 'highland', seed: 'bench' };
const DAYS_TIMED = 14;
const { items } = RULE_SETS.seasons;

function must<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(`Refused: ${result.refusal.code}`);
  return result.value;
}

/** All the land, full, with every kind and every workshop, and two sales of each good a day. */
function largestFarm(): GameManager {
  const workshop = { size: MAX_WORKSHOP_SIZE, paused: false, batches: 0, daysLeft: 0 };
  const game = new GameManager({
    ...startingState(SETUP),
    money: 1e10,
    sales: 1e9,
    improvements: [...items.improvement],
    workshops: recordOf(items.workshop, () => workshop),
    barn: 4,
    standing: { prices: {}, percent: 70 },
  });
  while (game.farm.freeLand > 0) {
    for (const name of items.animal) game.buyAnimal(name);
    for (const name of items.crop) game.plantCrop(name, 2);
  }
  return game;
}

/** The quickest of many runs, taken in turns, so that the machine's other work favours neither. */
function dayMs(states: FarmState[]): number[] {
  const quickest = states.map(() => Infinity);
  for (let round = 0; round < 100; round++) {
    states.forEach((state, index) => {
      const game = new GameManager(state);
      const started = performance.now();
      must(game.play({ type: 'next', days: DAYS_TIMED }));
      quickest[index] = Math.min(at(quickest, index), (performance.now() - started) / DAYS_TIMED);
    });
  }
  return quickest;
}

const game = largestFarm();
must(game.play({ type: 'next', days: 9 }));
const young = game.farm.toState();
must(game.play({ type: 'next', days: 9_990 }));
const old = game.farm.toState();

const [early = NaN, late = NaN] = dayMs([young, old]);
report('A day of the largest farm, from day 10', early, 'ms', { atMost: 1 });
report('A day of the largest farm, from day 10,000', late, 'ms', { atMost: 1 });
report('The second against the first (1.15 allows for noise)', late / early, '×', { atMost: 1.15 });

const folder = mkdtempSync(join(tmpdir(), 'triptych-bench-'));
const path = join(folder, 'old.farm');
const saveMs = await medianMs(async () =>
  must(await writeSafely(path, must(toFileText(farmFormat, old)))),
);
const openMs = await medianMs(async () => must(await openFile(farmFormat, path)));
report('Saving it on day 10,000, flushed to disk', saveMs, 'ms', { atMost: 50 });
report('Opening it', openMs, 'ms', { atMost: 50 });
report('Its file', statSync(path).size / 1000, 'kB', { atMost: 1000 });
rmSync(folder, { recursive: true });
report('The text of its autosave', await medianMs(() => encodeFile(farmFormat, old)), 'ms');
report('Its view, made after every command', await medianMs(() => farmView(game)), 'ms');
report('That view as JSON', JSON.stringify(farmView(game)).length / 1000, 'kB');

const bare = { ...old, animals: {}, crops: {} };
report('Advice for it', await medianMs(() => advise(old)), 'ms', { atMost: 200 });
report('Advice for all of its land, bare', await medianMs(() => advise(bare)), 'ms', {
  atMost: 200,
});
report('A year’s par', await medianMs(() => par(SETUP), 5), 'ms', { atMost: 2000 });
