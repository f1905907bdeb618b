import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { CANCELLED, ok } from '#shared/result';
import { Crew } from './crew';
import { keptOf, runOdds, runSweep } from './experiments';
import { TASKS } from './tasks';

/** Real threads need the build, so they are tested end to end. These answer out of order. */
function crewOf(size) {
  const threads = Array.from({ length: size }, (_, index) => {
    let stopped = false;
    return {
      async run(name, input) {
        for (let wait = index; wait < size; wait++) await setImmediate();
        return stopped ? CANCELLED : ok(TASKS[name](input));
      },
      stop: () => (stopped = true),
    };
  });
  return new Crew(threads);
}

const ignore = () => undefined;
const STANDARD = { seed: 's', edits: {} };
const SWEEP = {
  ...STANDARD,
  battles: 400,
  matchup: { light: 'elves', dark: 'orcs' },
  figure: 'elves.warrior.sword',
};

test.each([3, 6000])(
  'the odds of %i battles do not depend on the number of workers',
  async (battles) => {
    const alone = await runOdds(crewOf(1), { ...STANDARD, battles }, ignore);
    expect(alone).toMatchObject({ state: 'done', share: 1 });
    expect(alone.rows.map(({ standard }) => standard.battles)).toEqual(Array(4).fill(battles));
    expect(await runOdds(crewOf(battles === 3 ? 2 : 5), { ...STANDARD, battles }, ignore)).toEqual(
      alone,
    );
  },
);

test('edited rules are played beside the standard ones, in the matchups that they touch', async () => {
  const edits = { 'orcs.warrior.club': 10 };
  const { rows } = await runOdds(crewOf(2), { seed: 's', battles: 200, edits }, ignore);
  expect(rows.map(({ edited }) => edited?.setup.dark)).toEqual([
    'orcs',
    undefined,
    'orcs',
    undefined,
  ]);
  expect(rows[0].edited.lightRate - rows[0].standard.lightRate).toBeGreaterThan(0.7);
});

test('the matchups fill in together, and a cancelled run keeps what it has played', async () => {
  const crew = crewOf(1);
  const shares = [];
  const run = await runOdds(crew, { ...STANDARD, battles: 10_000_000 }, (soFar) => {
    if (shares.push(soFar().share) === 5) crew.stop();
  });
  expect(run).toMatchObject({ state: 'cancelled', share: shares.at(-1) });
  expect(new Set(shares).size).toBe(5);
  for (const { standard } of run.rows) expect(standard.battles).toBeGreaterThan(0);
});

test('a sweep closes in on the fair value', async () => {
  const { finding, points, state } = await runSweep(
    crewOf(2),
    { ...SWEEP, from: 10, to: 30 },
    ignore,
  );
  const fair = finding.point;
  expect(state).toBe('done');
  expect(Math.abs(fair.odds.lightRate - 0.5)).toBeLessThan(0.05);
  expect(fair.odds.setup.edits).toEqual({ 'elves.warrior.sword': fair.value });
  const values = points.map(({ value }) => value);
  expect(values).toEqual(values.toSorted((a, b) => a - b));
  expect(values.length).toBeGreaterThan(11);
});

test('a sweep over a range that one side leads throughout names no value', async () => {
  const run = await runSweep(crewOf(1), { ...SWEEP, battles: 50, from: 1, to: 5 }, ignore);
  expect(run).toMatchObject({ state: 'done', finding: { kind: 'lead', side: 'dark' } });
});

test('a cancelled sweep names no value, and does not claim to be complete', async () => {
  const crew = crewOf(1);
  const run = await runSweep(crew, { ...SWEEP, from: 10, to: 30 }, (soFar) => {
    if (soFar().points.length === 9) crew.stop();
  });
  expect(run).toMatchObject({ state: 'cancelled' });
  expect(run.finding).toBeUndefined();
  expect(run.share).toBeLessThan(0.8);
});

test('a cancelled run gives the earlier results back, unless it got further than they did', () => {
  const [done, barely, nearly] = [
    { state: 'done', share: 1, rows: 'whole' },
    { state: 'cancelled', share: 0.1 },
    { state: 'cancelled', share: 0.9 },
  ];
  expect(keptOf(nearly, done)).toEqual({ ...done, state: 'restored' });
  expect(keptOf(nearly, barely)).toBe(nearly);
  expect(keptOf(barely, undefined)).toBe(barely);
  expect(keptOf(done, { ...done, rows: 'older' })).toBe(done);
});
