import { expect, test } from 'vitest';
import { TEXTS } from '../texts/index';
import { valueOf } from './figures';
import { LADDER, RUNG_IDS, starsOf } from './ladder';
import { otherSide, ROLES } from './races';

test('any win earns a star, and enough survivors earn two or three', () => {
  const scores = [undefined, 1, 4, 5, 6, 7, 8];
  expect(scores.map((survivors) => starsOf('ford', survivors))).toEqual([0, 1, 1, 2, 2, 3, 3]);
});

test.each(RUNG_IDS)('the story and the picture of %s have only enemies on its field', (rung) => {
  const { roles, ladder } = TEXTS.en.battle;
  const { setup, command, face } = LADDER[rung];
  const race = setup[otherSide(command.side)];
  const fielded = ROLES.filter((role) => valueOf(setup.edits, `${race}.${role}.count`) > 0);
  const anyone = ['Chief', ...Object.values(roles).flatMap(Object.values)];
  const named = anyone.filter((name) => new RegExp(name, 'i').test(ladder.rungs[rung].story));
  expect(fielded.map((role) => roles[race][role])).toEqual(expect.arrayContaining(named));
  expect(fielded).toContain(face);
});
