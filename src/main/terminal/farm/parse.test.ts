import { homedir } from 'node:os';
import { expect, test } from 'vitest';
import { classic, seasons } from '#engines/farm/games.testing';
import { advise } from '#engines/farm/planner/planner';
import { farmView } from '#engines/farm/view';
import { ANIMALS, CROPS, GOOD_IDS, idsOf, IMPROVEMENTS, WORKSHOPS } from '#shared/farm/catalog';
import { TEXTS } from '#shared/texts/index';
import { findItem } from './names';
import { lineOf, parseLine, VERBS } from './parse';

const view = () => farmView(classic({ crops: { wheat: 4 } }), { shop: 'max', barn: 'max' });
const parse = (line) => parseLine(line, view);

test.each([
  ['buy chicken', { type: 'buy', id: 'chicken', count: 1 }],
  ['BUY \t КУРИЦА  3', { type: 'buy', id: 'chicken', count: 3 }],
  ['buy chickens 2', { type: 'buy', id: 'chicken', count: 2 }],
  ['buy пруд с карпами 2', { type: 'buy', id: 'carp', count: 2 }],
  ['buy duck max', { type: 'buy', id: 'duck', count: 8 }],
  ['plant "Apple Tree"', { type: 'plant', id: 'apple', count: 1 }],
  ['remove wheat всё', { type: 'remove', id: 'wheat', count: 4 }],
  ['Купить курица 3', { type: 'buy', id: 'chicken', count: 3 }],
  ['автопродажа-всего нет', { type: 'autosellAll' }],
  ['sell', { type: 'sell' }],
  ['sell мед', { type: 'sell', id: 'honey' }],
  ['sell МЁД 2'.normalize('NFD'), { type: 'sell', id: 'honey', count: 2 }],
  ['sell wheat 5', { type: 'sell', id: 'grain', count: 5 }],
  ['sell картофель фри 5', { type: 'sell', id: 'chips', count: 5 }],
  ['improve осушенное болото', { type: 'improve', id: 'marsh' }],
  ['next', { type: 'next', days: 1 }],
  ['skip', { type: 'skip', days: 7 }],
  ['autosell eggs 2,5', { type: 'autosell', id: 'egg', price: 2.5 }],
  ['autosell egg off', { type: 'autosell', id: 'egg' }],
  ['autosellall 60%', { type: 'autosellAll', percent: 60 }],
  ['save Моя  ферма.farm', { type: 'save', path: 'Моя  ферма.farm' }],
  ['load "~/a b.farm"', { type: 'load', path: `${homedir()}/a b.farm` }],
])('%s', (line, value) => {
  expect(parse(line)).toEqual({ ok: true, value });
});

test.each(['0', '-1', '1,5', '1e9', 'abc', '2 3', '1000000000'])(
  'the quantity “%s” is refused',
  (text) => {
    for (const start of ['buy chicken', 'plant wheat', 'remove wheat', 'sell egg', 'next']) {
      expect(parse(`${start} ${text}`).refusal).toMatchObject({
        code: 'number.notInRange',
        details: { text },
      });
    }
  },
);

test.each([
  ['dance', 'farm.unknownCommand'],
  ['constructor', 'farm.unknownCommand'],
  ['buy', 'farm.usage'],
  ['save', 'farm.usage'],
  ['undo 2', 'farm.usage'],
  ['autosell egg', 'farm.usage'],
  ['buy wheat 2', 'farm.unknownItem'],
  ['autosell egg 1.234', 'farm.badPrice'],
])('“%s” is refused as %s', (line, code) => {
  expect(parse(line).refusal.code).toBe(code);
});

test('every item answers to its id and to both of its names', () => {
  const kinds = {
    producer: idsOf({ ...ANIMALS, ...CROPS }),
    good: GOOD_IDS,
    improvement: idsOf(IMPROVEMENTS),
    workshop: idsOf(WORKSHOPS),
  };
  for (const [kind, ids] of Object.entries(kinds)) {
    for (const id of ids) {
      const names = [id, TEXTS.en.farm.names[id], TEXTS.ru.farm.names[id].toUpperCase()];
      expect(names.map((name) => findItem(kind, name))).toEqual([id, id, id]);
    }
  }
});

test('advice is printed as lines that can be typed', () => {
  for (const { command } of advise(seasons({ money: 5000, stock: { egg: 9 } }).farm.toState())) {
    expect(parse(lineOf(command)).value).toEqual(command);
  }
});

test('every command has a Russian word, and no two share one', () => {
  const { ownWords } = TEXTS.ru.farm.terminal;
  expect(Object.keys(ownWords)).toEqual(Object.keys(VERBS));
  expect(new Set(Object.values(ownWords)).size).toBe(Object.keys(VERBS).length);
});
