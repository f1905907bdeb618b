import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { classic, NEXT, play } from '#engines/farm/games.testing';
import { anyMove, homestead, SETUP } from '#engines/farm/homestead/homestead.testing';
import { farmView, GameManager, ledgerRows, preview, startingState } from '#engines/farm/index';
import { Random } from '#engines/random';
import { fromFileJson, toFileJson, toFileText } from '../format';
import { farmFormat } from './format';

const sample = JSON.parse(readFileSync('samples/v2.farm', 'utf8'));
const reopened = (state) =>
  fromFileJson(farmFormat, JSON.parse(toFileText(farmFormat, state).value)).value;

test('a Homestead is version 2, and its sample is written as it was read', () => {
  expect(sample).toMatchObject({ version: 2, rules: 'homestead' });
  expect(toFileJson(farmFormat, fromFileJson(farmFormat, sample).value)).toEqual(sample);
});

test('an arranged Classic farm is still version 1, and keeps its places', () => {
  const game = classic();
  play(game, { type: 'place', id: 'duck', plots: [12] });
  const state = game.farm.toState();
  expect(toFileJson(farmFormat, state)).toMatchObject({ version: 1, places: { E2: 'duck' } });
  expect(reopened(state)).toEqual(state);
});

test.each([
  ['a plot off the grid', { J9: {} }, 'file.badField'],
  ['a thing of another rule set', { A6: { id: 'alpaca' } }, 'file.badField'],
  ['a crop that was never sown', { A6: { id: 'wheat' } }, 'file.badField'],
  ['a withered pen', { A6: { id: 'chicken', withered: true } }, 'file.badField'],
  ['a pen that is not among the animals', { A6: { id: 'pig' } }, 'farm.notOnPlots'],
])('%s is refused', (_, plots, code) => {
  const land = { ...sample.homestead, plots: { ...sample.homestead.plots, ...plots } };
  expect(fromFileJson(farmFormat, { ...sample, homestead: land }).refusal.code).toBe(code);
});

test.each([
  ['fewer plots than a farm starts with', { plots: { C1: {} } }],
  ['a choice made on a day to come', { choices: [{ id: 'gift', day: 99 }] }],
  ['two choices on one day', { choices: Array(2).fill({ id: 'gift', day: 4 }) }],
])('a file with %s is refused', (_, changes) => {
  const edited = { ...sample, homestead: { ...sample.homestead, ...changes } };
  expect(fromFileJson(farmFormat, edited).refusal.code).toBe('file.badField');
});

describe.each([
  ['new', (seed) => new GameManager(startingState({ ...SETUP, seed }))],
  ['rich', (seed) => homestead({ seed, money: 20_000, day: 25 })],
])('at random on a %s farm', { tags: ['slow'] }, (_, gameOf) => {
  function* moves(seed) {
    const [game, random] = [gameOf(seed), new Random(seed, 'moves')];
    for (let step = 0; step < 120 && !farmView(game).failed; step++)
      yield [game, anyMove(game, random), step];
  }

  test('there is always a move, and a save at any point goes on to the same end', () => {
    let twin = gameOf('a');
    for (const [game, command, step] of moves('a')) {
      if (step % 3 === 0) twin = new GameManager(reopened(twin.farm.toState()));
      play(game, command);
      play(twin, command);
      expect(twin.farm.toState()).toEqual(game.farm.toState());
      expect(game.farm.cents).toBeGreaterThanOrEqual(0);
    }
    expect(twin.farm.day).toBeGreaterThan(gameOf('a').farm.day + 5);
    expect(ledgerRows(twin.farm.toState())[0].amount).toBe(gameOf('a').farm.getMoney());
  });

  test('a preview is what happens, and tonight’s yields are the evening’s harvest', () => {
    for (const [game, command] of moves('b')) {
      const [before, told] = [farmView(game), preview(game.farm, command)];
      const { report } = play(game, command);
      const after = farmView(game);
      if (command.type === NEXT.type) {
        const due = {};
        for (const { good, count } of before.plots.flatMap(({ thing }) => thing?.tonight ?? []))
          due[good] = (due[good] ?? 0) + count;
        expect([report.produced, report.upkeep]).toEqual([due, before.upkeep]);
        continue;
      }
      const yields = (view) => view.plots.map(({ thing }) => thing?.usual?.count ?? 0);
      const foretold = told.changes.reduce(
        (all, change) => all.with(change.plot, change.after),
        yields(before),
      );
      expect(yields(after)).toEqual(foretold);
      if (after.milestones.reached.length === before.milestones.reached.length) {
        expect(after.money).toBeCloseTo(before.money - told.cost);
      }
    }
  });
});
