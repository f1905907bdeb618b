import { expect, test } from 'vitest';
import { ROLES } from '#shared/battle/races';
import { RAIDER_IDS } from '#shared/outpost/raid/raiders';
import { STANDING_BOX } from '../art/figure/draw';
import { pointsOutside } from '../art/figure/figure.testing';
import { figureOf } from './figures';
import { lookSeed } from './scene/state';

const figures = [
  ...RAIDER_IDS.map((raider) => figureOf({ kind: 'raider', raider }, '1')),
  ...ROLES.map((role) => figureOf({ kind: 'militia', role }, '1')),
];

test('no two kinds of raider or militia share a hat, clothes and a weapon', () => {
  const kits = figures.map(({ hat, outfit, weapon }) => [hat, outfit, weapon].join());
  expect(new Set(kits).size).toBe(figures.length);
});

test('each of them fits its frame', () => {
  for (const figure of figures) expect(pointsOutside(STANDING_BOX, figure)).toEqual([]);
});

test('a volunteer keeps a face when a hero is hired, and has another than the next', () => {
  const [hero, volunteer] = [
    { who: { kind: 'hero' } },
    { who: { kind: 'militia', role: 'warrior' } },
  ];
  const lookOf = (cast, unit) => figureOf(volunteer.who, lookSeed({ seed: '1', cast }, unit));
  const first = lookOf([hero, volunteer, volunteer], 2);
  expect(lookOf([hero, hero, volunteer], 3)).toEqual(first);
  expect(lookOf([hero, volunteer, volunteer], 3)).not.toEqual(first);
});
