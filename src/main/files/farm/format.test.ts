import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GameManager } from '#engines/farm/gameManager';
import { classic, play, seasons } from '#engines/farm/games.testing';
import { ledgerRows } from '#engines/farm/history';
import { planDay } from '#engines/farm/planner/planner';
import { startingState } from '#engines/farm/state';
import { farmView } from '#engines/farm/view';
import { RULES } from '#shared/farm/catalog';
import { MAX_COINS, MAX_QUANTITY } from '#shared/farm/limits';
import { RULE_SETS } from '#shared/farm/ruleSets';
import { explain, TEXTS } from '#shared/texts/index';
import { fromFileJson, toFileText } from '../format';
import { farmFormat } from './format';

const { items, starts } = RULE_SETS.seasons;
const SAMPLE = readFileSync('samples/v1.farm', 'utf8');
const edited = (changes) => fromFileJson(farmFormat, { ...JSON.parse(SAMPLE), ...changes });

function textOf(game) {
  const text = toFileText(farmFormat, game.farm.toState());
  expect(text).toMatchObject({ ok: true });
  return text.value;
}

const reopened = (game) =>
  new GameManager(fromFileJson(farmFormat, JSON.parse(textOf(game))).value);

test('the sample of version 1 opens, and saves back to the same text', () => {
  const game = new GameManager(edited({}).value);
  expect(farmView(game)).toMatchObject({
    rules: 'seasons',
    seed: 'sample',
    day: 10,
    money: 96.08,
    land: 30,
    freeLand: 8,
    level: 2,
  });
  expect(game.farm.toState()).toMatchObject({
    animals: { chicken: 6, duck: 2 },
    stock: { grain: 96 },
    workshops: { bakery: { size: 1 } },
  });
  expect(textOf(game)).toBe(SAMPLE);
});

describe('a wrong field is refused by name', () => {
  test.each([
    ['money', { money: null }],
    ['money', { money: JSON.parse('1e999') }],
    ['money', { money: 'NaN' }],
    ['money', { money: -0.01 }],
    ['money', { money: 1.005 }],
    ['day', { day: 0 }],
    ['rules', { rules: 'hard' }],
    ['barn', { barn: 8 }],
    ['news.events[0].id', { news: { events: [{ type: 'milestone', id: 'moon' }] } }],
    ['seed', { seed: '' }],
    ['animals', { animals: { dragon: 1 } }],
    ['animals', { animals: JSON.parse('{"__proto__": 1}') }],
    ['animals.chicken', { animals: { chicken: 1.5 } }],
    ['animals', { animals: { cow: 5 } }],
    ['stock.egg', { stock: { egg: -1 } }],
    ['improvements', { improvements: ['meadow', 'meadow'] }],
    ['workshops', { rules: 'classic' }],
    ['barn', { rules: 'classic', barn: 2 }],
    ['market.demand', { rules: 'classic', workshops: {} }],
    ['firstYear', { rules: 'classic', firstYear: { worth: [], sales: 0, orders: 0 } }],
    ['start', { rules: 'classic', start: 'town' }],
    [
      'ledger.today',
      {
        ledger: {
          earlier: {},
          days: [],
          today: [
            ['food', -1],
            ['food', -1],
          ],
        },
      },
    ],
    ['ledger.today[0][1]', { ledger: { earlier: {}, days: [], today: [['food', 'x']] } }],
    [
      'ledger.days',
      { ledger: { earlier: {}, days: Array(113).fill({ worth: 0, entries: [] }), today: [] } },
    ],
  ])('%s in %j', (field, changes) => {
    expect(explain(TEXTS.en, edited(changes).refusal)).toContain(`“${field}”`);
  });
});

test('every list and record in a file has a bound', () => {
  const game = seasons({ crops: { wheat: 5 }, animals: { chicken: 2 }, sales: 399 });
  play(game, { type: 'build', id: 'bakery' }, { type: 'next', days: 113 });
  const json = JSON.parse(textOf(game));
  const LISTS = [
    'improvements',
    'milestones',
    'orders.delivered',
    'firstYear.worth',
    'ledger.days',
    'ledger.days.0.entries',
    'ledger.today',
    'news.events',
  ];
  const RECORDS = [
    'animals',
    'crops',
    'stock',
    'workshops',
    'standing.prices',
    'market.demand',
    'market.sold',
    'ledger.earlier',
    'news.report.produced',
  ];
  const zeros = Array(5000).fill(0);
  for (const path of [...LISTS, ...RECORDS]) {
    const [copy, keys] = [structuredClone(json), path.split('.')];
    const parent = keys.slice(0, -1).reduce((value, key) => value[key], copy);
    parent[keys.at(-1)] = LISTS.includes(path) ? zeros : { ...zeros };
    expect(fromFileJson(farmFormat, copy).refusal.details).toMatchObject({
      field: path.replace('.0', '[0]'),
      fault: { kind: 'above', of: 'length' },
    });
  }
});

test('a farm with one of everything is within those bounds', () => {
  const all = (ids, value) => Object.fromEntries(ids.map((id) => [id, value]));
  const game = seasons({
    animals: all(items.animal, 1),
    crops: all(items.crop, 1),
    stock: all(items.good, 99),
    workshops: all(items.workshop, { size: 1, paused: false, batches: 0, daysLeft: 0 }),
    standing: { prices: all(items.good, 250) },
    improvements: items.improvement,
    milestones: RULE_SETS.seasons.milestones,
  });
  play(game, { type: 'next', days: 1 });
  expect(reopened(game).farm.toState()).toStrictEqual(game.farm.toState());
});

test('the day’s report is kept, in a file that is still of version 1', () => {
  const game = seasons({ crops: { wheat: 5 } });
  const { report, events } = play(game, { type: 'next', days: 30 });
  expect(JSON.parse(textOf(game)).version).toBe(1);
  expect(reopened(game).farm.news).toEqual({ report, events });
});

test('so is the news of a first day, which has no report yet', () => {
  const game = seasons();
  play(game, { type: 'buy', id: 'chicken', count: 1 });
  expect(reopened(game).farm.news.events).toEqual([{ type: 'milestone', id: 'firstAnimal' }]);
});

test.each([
  ['a new farm', startingState({ rules: 'seasons', start: 'town', seed: 'new' })],
  ['an opened one', edited({}).value],
  ['one edited by hand', edited({ animals: { duck: 0 }, improvements: ['glade', 'meadow'] }).value],
])('undoing back to %s gives the very same state, so it is not marked unsaved', (_, state) => {
  const game = new GameManager(state);
  play(game, { type: 'plant', id: 'carrot', count: 1 }, { type: 'undo' });
  play(game, { type: 'autosellAll', percent: 40 }, { type: 'undo' });
  expect(isDeepStrictEqual(game.farm.toState(), state)).toBe(true);
});

test('a farm that uses exactly its land opens, whatever its level and limits', () => {
  expect(edited({ animals: { cow: 6 }, crops: {}, sales: 0 }).ok).toBe(true);
  expect(edited({ animals: { cow: 6 }, crops: { wheat: 1 } }).refusal.details).toEqual({
    used: 31,
    owned: 30,
  });
});

test('a farm edited up to the limits can still be played and saved', () => {
  const stock = Object.fromEntries(items.good.map((id) => [id, MAX_QUANTITY]));
  const changes = { money: MAX_COINS, sales: MAX_COINS, stock, animals: { chicken: 5 } };
  for (const game of [classic(changes), seasons(changes)]) {
    play(game, { type: 'sell', id: 'wine' }, { type: 'next', days: 1 });
    textOf(game);
    play(game, { type: 'sell' }, { type: 'next', days: 115 });
    textOf(game);
  }
});

test(
  '10,000 days, then 20 rounds of save and load, leave the same small farm',
  { tags: ['slow'] },
  () => {
    let game = GameManager.start({ rules: 'seasons', start: 'valley', seed: 'old' });
    while (game.farm.day < 90) {
      planDay(game);
      play(game, { type: 'next', days: 1 });
    }
    play(game, { type: 'autosellAll', percent: 30 }, { type: 'next', days: 9_911 });
    const [state, text] = [game.farm.toState(), textOf(game)];
    for (let round = 0; round < 20; round++) game = reopened(game);
    expect(game.farm.toState()).toEqual(state);
    expect(textOf(game)).toBe(text);
    expect(text.length).toBeLessThan(200_000);
  },
);

describe('under random commands', { tags: ['slow'] }, () => {
  const early = (ids) => fc.constantFrom(...ids.slice(0, 4));
  const good = fc.constantFrom('egg', 'feather', 'grain', 'carrots', 'bread');
  const count = fc.integer({ min: 0, max: 12 });
  const of = (type, fields = {}) =>
    fc.record({ type: fc.constantFrom(...type.split(' ')), ...fields });
  const command = fc.oneof(
    of('buy remove', { id: early(items.animal), count }),
    of('plant remove', { id: early(items.crop), count }),
    of('buy', { id: fc.constant('chicken'), count }),
    of('plant', { id: fc.constant('wheat'), count }),
    of('sell', { id: good, count }),
    of('sell surplus enlarge'),
    of('improve', { id: early(items.improvement) }),
    of('build pause resume', { id: early(items.workshop) }),
    of('autosell', {
      id: good,
      price: fc.integer({ min: 0, max: 500 }).map((cents) => cents / 100),
    }),
    of('autosellAll', { percent: fc.option(fc.nat(100), { nil: undefined }) }),
    of('deliver', { order: count }),
    of('next skip', { days: fc.integer({ min: 1, max: 40 }) }),
    of('next', { days: fc.constant(1) }),
  );
  const setup = fc.record({
    rules: fc.constantFrom(...RULES),
    start: fc.constantFrom(...starts),
    seed: fc.constantFrom('a', 'b', 'ё'),
  });
  const commands = (item) => fc.array(item, { minLength: 20, maxLength: 60 });

  test('money is never negative, land is never overdrawn, and the ledger sums to the balance', () => {
    fc.assert(
      fc.property(
        setup,
        commands(fc.oneof({ arbitrary: command, weight: 9 }, of('undo'))),
        (chosen, moves) => {
          const game = GameManager.start(chosen);
          const opening = game.farm.getMoney();
          for (const move of moves) {
            const before = game.farm.toState();
            if (!game.play(move).ok) expect(game.farm.toState()).toEqual(before);
            const { farm } = game;
            expect(Number.isInteger(farm.cents) && farm.cents >= 0 && farm.freeLand >= 0).toBe(
              true,
            );
            expect(farm.barn.total).toBeLessThanOrEqual(farm.barn.capacity);
            // The opening balance is the money less every entry.
            expect(ledgerRows(farm.toState())[0].amount).toBe(opening);
          }
        },
      ),
      { numRuns: 60 },
    );
  });

  test('a save and load at any point changes nothing that follows', () => {
    fc.assert(
      fc.property(setup, commands(fc.tuple(command, fc.boolean())), (chosen, moves) => {
        const straight = GameManager.start(chosen);
        let interrupted = GameManager.start(chosen);
        for (const [move, savesFirst] of moves) {
          if (savesFirst) interrupted = reopened(interrupted);
          expect(interrupted.play(move)).toEqual(straight.play(move));
        }
        expect(interrupted.farm.toState()).toEqual(straight.farm.toState());
      }),
      { numRuns: 40 },
    );
  });
});
