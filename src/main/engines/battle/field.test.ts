import { expect, test } from 'vitest';
import { setupOf } from '#shared/battle/figures';
import { unitsOf } from './field';
import { Match } from './match';
import { Replay } from './replay';
import { stage } from './scene.testing';
import { playBattle } from './seeded';

const SETUP = setupOf({ light: 'elves', dark: 'undead' });
const sideOf = ({ actor }) => actor.split('-')[0];
const yetToMove = (units) => units.filter(({ toMove }) => toMove).map(({ id }) => id);

test('a living unit is yet to move until it has moved in this round, whose coin is shown', () => {
  const { moves } = playBattle(SETUP, '18');
  const replay = new Replay(SETUP);
  expect([replay.toss, yetToMove(replay.units).length]).toEqual([undefined, 16]);
  for (let position = 1; position < moves.length; position++) {
    replay.seek(moves, position);
    const { round } = moves[position - 1];
    const made = moves.slice(0, position).filter((move) => move.round === moves[position].round);
    const waiting = replay.units.filter(
      ({ id, hp }) => hp > 0 && !made.some((m) => m.actor === id),
    );
    expect(yetToMove(replay.units)).toEqual(waiting.map(({ id }) => id));
    expect(replay.toss).toEqual({ round, first: sideOf(moves.find((m) => m.round === round)) });
  }
  replay.seek(moves, moves.length);
  expect(yetToMove(replay.units)).toEqual([]);
});

test('a player who opens a round is shown its coin before giving an order', () => {
  const match = new Match(setupOf({ light: 'humans', dark: 'orcs' }), '2', {
    side: 'light',
    opponent: 'clever',
  });
  expect([match.log.moves, match.toss]).toEqual([[], { round: 1, first: 'light' }]);
});

test('a unit hits for its strongest attack, as privilege and disease have changed it', () => {
  const { battle, play } = stage('elves', 'orcs');
  play('light-mage-1', 'buff', 'light-warrior-1');
  const blows = Object.fromEntries(unitsOf(battle).map(({ id, blow }) => [id, blow]));
  expect(blows).toMatchObject({
    'light-warrior-1': 22.5,
    'light-warrior-2': 15,
    'light-archer-1': 7,
    'dark-mage-1': 0,
  });
});
