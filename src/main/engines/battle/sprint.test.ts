import fc from 'fast-check';
import { expect, test } from 'vitest';
import { setupOf } from '#shared/battle/figures';
import { MATCHUPS } from '#shared/battle/races';
import { Battle } from './battle';
import { anySeed, anySetup, squads } from './scene.testing';
import { diceOf, playBattle } from './seeded';
import { sprint } from './sprint';

const few = fc.tuple(fc.integer({ min: 1, max: 3 }), fc.nat(3), fc.nat(2));
const smallSetup = fc
  .tuple(fc.constantFrom(...MATCHUPS), few, few, fc.constantFrom(0.5, 1.5, 3))
  .map(([matchup, light, dark, privilege]) =>
    setupOf(matchup, { ...squads({ [matchup.light]: light, [matchup.dark]: dark }), privilege }),
  );

function expectAsWatched(setup, seed) {
  const [battle, { winner, moves }] = [new Battle(setup), playBattle(setup, seed)];
  expect([sprint(battle, diceOf(seed)), battle.moveCount]).toEqual([winner, moves.length]);
  return winner;
}

test('a battle in the lab has the winner and the length that it has in the arena', () => {
  fc.assert(
    fc.property(
      fc.oneof(anySetup, smallSetup),
      anySeed,
      (setup, seed) => void expectAsWatched(setup, seed),
    ),
    { numRuns: 500 },
  );
});

test('so has one that runs out of rounds', () => {
  const feeble = { 'elves.warrior.sword': 0.01, 'orcs.warrior.club': 0 };
  const edits = { ...squads({ elves: [0, 0, 1], orcs: [0, 0, 1] }), ...feeble };
  const setup = setupOf({ light: 'elves', dark: 'orcs' }, edits);
  expect(expectAsWatched(setup, 'long')).toBe('draw');
});
