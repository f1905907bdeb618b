import { expect, test } from 'vitest';
import { edgesOutside } from '../figure/figure.testing';
import { IDENTITY } from '../geometry';
import { animal, ANIMALS, drawAnimal, GAITS } from './animals';
import { building, BUILDINGS } from './buildings';
import { GOODS } from './goods';
import { pictureOf } from './pictures';
import { drawPlant, GROWTHS, plant, PLANTS } from './plants';
import { SYMBOLS } from './symbols';

const TABLES = [ANIMALS, BUILDINGS, PLANTS, GOODS, SYMBOLS];
const IDS = TABLES.flatMap(Object.keys);

function expectToFit(art, box) {
  const shapes = art.filter(({ stroke }) => stroke).map((shape) => ({ ...shape, hasEdge: true }));
  expect(JSON.stringify(art)).not.toMatch(/NaN|undefined|null/);
  expect(edgesOutside(box, [{ shapes, matrix: IDENTITY }])).toEqual([]);
}

test('no two pictures share a name', () => {
  expect(new Set(IDS).size).toBe(IDS.length);
});

test.each(IDS)('%s fits its card', (id) => {
  const { art, box } = pictureOf(id);
  expectToFit(art, box);
});

test.each(Object.keys(PLANTS))('%s fits its frame, and looks different, at every stage', (id) => {
  const stages = GROWTHS.map((growth) => drawPlant(id, growth));
  for (const art of stages) expectToFit(art, plant(id, 'ripe', 0).box);
  expect(new Set(stages.map((art) => JSON.stringify(art))).size).toBe(GROWTHS.length);
});

test.each(Object.keys(ANIMALS))('%s fits its frame at every step', (id) => {
  for (const gait of GAITS) expectToFit(drawAnimal(id, gait), animal(id, gait, 1).box);
});

test.each(Object.keys(BUILDINGS))('%s fits its frame under snow', (id) => {
  expectToFit(BUILDINGS[id].draw(true), building(id, true).box);
});
