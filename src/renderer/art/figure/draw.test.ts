import { expect, test } from 'vitest';
import { castFigure } from './casting';
import { drawFigure, STANDING_BOX } from './draw';
import { pictureOf, pointsOutside } from './figure.testing';
import { WEAPONS } from './parts/weapons';
import { IMPACT, POSES } from './poses';

const holding = (weapon) => ({ ...castFigure(''), weapon });
const anchors = (...args) => drawFigure(...args).anchors;

test.each([undefined, ...Object.keys(WEAPONS)])('a figure can do every pose with %s', (weapon) => {
  const figure = holding(weapon);
  for (const pose of POSES) {
    expect(pictureOf(figure, pose, 0.4)).not.toMatch(/NaN|undefined|null/);
    expect(pictureOf(figure, pose, 0.4)).not.toBe(pictureOf(figure, pose, 0));
  }
  expect(pointsOutside(STANDING_BOX, figure)).toEqual([]);
});

test.each(['strike', 'shoot', 'cast', 'flinch'])('%s starts and ends at rest', (pose) => {
  const figure = holding('longsword');
  expect(pictureOf(figure, pose, 0)).toBe(pictureOf(figure));
  expect(anchors(figure, pose, 1)).toEqual(anchors(figure));
});

test.each(['idle', 'run', 'cheer'])('%s ends as it starts, so that it can repeat', (pose) => {
  expect(pictureOf(holding('spear'), pose, 1)).toBe(pictureOf(holding('spear'), pose, 0));
});

test.each(['longsword', 'spear'])('a %s is drawn back before it lands', (weapon) => {
  const reach = (progress) => anchors(holding(weapon), 'strike', progress).tip[0];
  expect(reach(0.35)).toBeLessThan(reach(IMPACT) - 30);
  expect(reach(IMPACT)).toBeGreaterThan(reach(0) + 10);
});

test('an archer strikes with the knife, and shoots with the bow', () => {
  const archer = { ...holding('longbow'), sidearm: 'dagger' };
  expect(pictureOf(archer, 'strike', IMPACT)).toBe(pictureOf(holding('dagger'), 'strike', IMPACT));
  expect(pictureOf(archer, 'shoot', IMPACT)).toBe(pictureOf(holding('longbow'), 'shoot', IMPACT));
});

test('the fallen lie on the ground, and so does the weapon', () => {
  const { face, tip } = anchors(holding('spear'), 'fall', 1);
  expect(face[1]).toBeGreaterThan(-30);
  expect(Math.abs(tip[1])).toBeLessThan(10);
});
