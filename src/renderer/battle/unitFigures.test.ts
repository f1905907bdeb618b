import { expect, test } from 'vitest';
import { RACES, ROLES } from '#shared/battle/races';
import { FIGURE_BOX, STANDING_BOX } from '../art/figure/draw';
import { pictureOf, pointsOutside } from '../art/figure/figure.testing';
import { POSES } from '../art/figure/poses';
import { unitFigure } from './unitFigures';

const UNITS = RACES.flatMap((race) => ROLES.map((role) => [race, role]));

test('each of the twelve units has a weapon and an outfit of its own', () => {
  const figures = UNITS.map(([race, role]) => unitFigure(race, role, 'seed'));
  expect(new Set(figures.map(({ weapon }) => weapon)).size).toBe(12);
  expect(new Set(figures.map(({ outfit }) => outfit)).size).toBe(12);
});

test.each(UNITS)('a seed gives the same %s %s again, and other seeds give others', (race, role) => {
  const picture = (seed) => pictureOf(unitFigure(race, role, seed));
  expect(picture('a')).toBe(picture('a'));
  expect(new Set(['1', '2', '3', '4', '5', '6', '7', '8'].map(picture)).size).toBeGreaterThan(4);
});

test.each(UNITS)('the %s %s keeps within its frame in every pose', (race, role) => {
  const figure = unitFigure(race, role, 'seed');
  expect(pointsOutside(STANDING_BOX, figure)).toEqual([]);
  for (const pose of POSES) {
    for (const progress of [0.2, 0.38, 0.5, 0.68, 1]) {
      expect(pointsOutside(FIGURE_BOX, figure, pose, progress), pose).toEqual([]);
    }
  }
});
