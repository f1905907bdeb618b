// The catalogue grows here by a row in every table, placed first wherever a row can be.
import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { classic, refusal, seasons } from '#engines/farm/games.testing';
import { farmView } from '#engines/farm/index';
import { farmFormat } from '#files/farm/format';
import { fromFileJson, toFileJson } from '#files/format';
import { ALL_ITEMS } from '#shared/farm/catalog';
import { TEXTS } from '#shared/texts/index';
import { catalogJson, catalogText } from '../src/main/terminal/farm/catalog';
import { findItem } from '../src/main/terminal/farm/names';
import commands from './1/commands.json';
import { digestOfKeys } from './digest.testing';
import { answersOf } from './probes.testing';

vi.mock('#shared/farm/tables', async (original) => {
  const tables = await original();
  const bargain = {
    level: 1,
    cost: 1,
    upkeep: 0.1,
    land: 1,
    quantity: 9,
    price: 99,
    peak: 'spring',
  };
  const mill = { ...tables.WORKSHOPS.bakery, cost: 1, product: 'flour' };
  return {
    ANIMALS: { goose: { ...bargain, product: 'down' }, ...tables.ANIMALS },
    CROPS: { flax: { ...bargain, product: 'linen' }, ...tables.CROPS },
    WORKSHOPS: { mill, ...tables.WORKSHOPS },
    IMPROVEMENTS: { island: { level: 1, cost: 1, land: 99 }, ...tables.IMPROVEMENTS },
    STARTS: { coast: tables.STARTS.town, ...tables.STARTS },
    LEVELS: [...tables.LEVELS, { sales: 160_001, animals: 999, crops: 999, depth: 9999 }],
    BARNS: [...tables.BARNS, { capacity: 99_999, cost: 1 }],
  };
});

vi.mock('#shared/farm/milestones', async (original) => ({
  MILESTONES: { firstNight: { measure: 'days', goal: 1 }, ...(await original()).MILESTONES },
}));

test('the new rows are in the catalogue', () => {
  expect([ALL_ITEMS.animal[0], ALL_ITEMS.good[0]]).toEqual(['goose', 'down']);
});

test.each([
  ['prices', 5],
  ['orders', 10],
  ['par', 3],
  ['par in Classic', 1],
  ['Classic farms', 10],
  ['Seasons farms', 10],
])('released seeds still give the same %s', { tags: ['slow'] }, (name, seeds) => {
  const { today, released } = answersOf(name, seeds);
  expect(today).toEqual(released);
});

test('`farm catalog` is as released', () => {
  const { keys, digest } = commands.find(({ args }) => args.includes('catalog'));
  expect(digestOfKeys(catalogJson('seasons'), keys.split(' '))).toBe(digest);
  expect(catalogText(TEXTS.en, 'seasons')).not.toMatch(/goose|flax|mill|island/);
});

test.each([classic, seasons])('a released farm neither shows nor takes a new row', (gameOf) => {
  const game = gameOf({ sales: 999_999, money: 999_999 });
  expect(JSON.stringify(farmView(game))).not.toMatch(/goose|flax|"mill"|island|firstNight/);
  expect(game.farm.level).toBe(10);
  for (const command of [
    { type: 'buy', id: 'goose', count: 1 },
    { type: 'build', id: 'mill' },
    { type: 'autosell', id: 'down', price: 1 },
  ]) {
    expect(refusal(game, command).code).toBe('farm.unknownItem');
  }
  expect(findItem(game.farm.place.rules, 'animal', 'goose')).toBeUndefined();
});

test('a released farm is still written in version 1, which cannot hold a new row', () => {
  const sample = JSON.parse(readFileSync('samples/v1.farm', 'utf8'));
  const opened = (changes) => fromFileJson(farmFormat, { ...sample, ...changes });
  expect(toFileJson(farmFormat, opened({}).value)).toEqual(sample);
  const additions = [{ animals: { goose: 1 } }, { start: 'coast' }, { barn: 8 }];
  expect(additions.map((added) => opened(added).ok)).toEqual([false, false, false]);
  expect(refusal(seasons({ barn: 7 }), { type: 'enlarge' }).code).toBe('farm.largest');
});
