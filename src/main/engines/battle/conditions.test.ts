import { expect, test } from 'vitest';
import { setupOf } from '#shared/battle/figures';
import { MATCHUPS } from '#shared/battle/races';
import { conditionsOf } from './conditions';
import { Replay } from './replay';
import { playBattle } from './seeded';

test.each(MATCHUPS)(
  'the conditions say who is privileged or diseased at every position: $light v $dark',
  (matchup) => {
    const log = playBattle(setupOf(matchup), 'conditions');
    const conditions = conditionsOf(log);
    const replay = new Replay(log.setup);
    expect(conditions.length).toBeGreaterThan(5);
    for (let position = 0; position <= log.moves.length; position++) {
      replay.seek(log.moves, position);
      const told = log.units.map(({ id }) => {
        const latest = conditions.findLast(
          (since) => since.id === id && since.position <= position,
        );
        return [latest?.privileged ?? false, latest?.diseased ?? false];
      });
      expect(told).toEqual(replay.units.map(({ privileged, diseased }) => [privileged, diseased]));
    }
  },
);
