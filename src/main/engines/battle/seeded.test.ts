import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { setupOf } from '#shared/battle/figures';
import { sum } from '#shared/lists';
import { Battle } from './battle';
import { diceOf, drawRaces, playBattle, record } from './seeded';
import { BOTH_AT_RANDOM, playOut } from './play';
import { Replay } from './replay';
import { anySeed, anySetup, squads } from './scene.testing';
import { outcomeOf, statisticsOf } from './statistics';

const ELVES_V_UNDEAD = setupOf({ light: 'elves', dark: 'undead' });

const story = ({ moves }) => moves.map((m) => `${m.actor} ${m.ability} ${m.target}`).join('\n');
const digest = (log) => createHash('sha256').update(story(log)).digest('hex').slice(0, 12);

describe('a seed', () => {
  test('gives the same battle in every release', () => {
    const large = setupOf(ELVES_V_UNDEAD, squads({ elves: [5, 25, 20], undead: [4, 6, 30] }));
    expect(drawRaces('42')).toEqual({ light: 'humans', dark: 'orcs' });
    expect(digest(playBattle(setupOf(drawRaces('42')), '42'))).toMatchInlineSnapshot(
      `"247b22b58adb"`,
    );
    expect(digest(playBattle(large, 'Ёж'))).toMatchInlineSnapshot(`"2f07e1603d21"`);
  });

  test('starts a second battle in one process from move 1, with fresh units', () => {
    const first = playBattle(ELVES_V_UNDEAD, 'a');
    playBattle(ELVES_V_UNDEAD, 'b');
    expect(playBattle(ELVES_V_UNDEAD, 'a')).toEqual(first);
  });

  test('draws one race the same whether or not the other is picked', () => {
    const seeds = Array.from({ length: 40 }, (_, n) => String(n));
    for (const seed of seeds) {
      expect(drawRaces(seed, { light: 'elves' })).toEqual({ ...drawRaces(seed), light: 'elves' });
      expect(drawRaces(seed, { dark: 'orcs' })).toEqual({ ...drawRaces(seed), dark: 'orcs' });
    }
    expect(new Set(seeds.map((seed) => JSON.stringify(drawRaces(seed)))).size).toBe(4);
  });
});

test('the opening side, its mover, ability and target are drawn evenly', { tags: ['slow'] }, () => {
  const openers = Array.from(
    { length: 2000 },
    (_, n) => playBattle(ELVES_V_UNDEAD, `${n}`).moves[0],
  );
  const expectEven = (moves, keyOf, kinds) => {
    const keys = moves.map(keyOf);
    const counts = [...new Set(keys)].map((key) => keys.filter((each) => each === key).length);
    const even = moves.length / kinds;
    expect(counts).toHaveLength(kinds);
    for (const count of counts) expect(Math.abs(count - even)).toBeLessThan(3 * Math.sqrt(even));
  };
  const ofElves = openers.filter(({ actor }) => actor.startsWith('light'));
  const ofArchers = ofElves.filter(({ actor }) => actor.includes('archer'));
  expectEven(openers, ({ actor }) => actor.split('-')[0], 2);
  expectEven(ofElves, ({ actor }) => actor, 8);
  expectEven(ofArchers, ({ ability }) => ability, 2);
  expectEven(ofArchers, ({ target }) => target, 8);
});

describe('in any battle', () => {
  test('each living unit moves once a round, a squad at a time, until one squad is dead', () => {
    fc.assert(
      fc.property(anySetup, anySeed, (setup, seed) => {
        const { units, moves, winner } = playBattle(setup, seed);
        const living = new Set(units.map(({ id }) => id));
        const lastRound = moves.at(-1).round;
        for (let round = 1; round <= lastRound; round++) {
          const own = moves.filter((move) => move.round === round);
          const actors = own.map(({ actor }) => actor);
          for (const { actor, target = actor, died } of own) {
            expect(living.has(actor) && living.has(target)).toBe(true);
            if (died) living.delete(target);
          }
          expect(actors.map((id) => id[0]).join('')).toMatch(/^(l+d*|d+l*)$/);
          expect(new Set(actors).size).toBe(actors.length);
          if (round < lastRound) expect(actors).toEqual(expect.arrayContaining([...living]));
        }
        expect(new Set([...living].map((id) => id.split('-')[0]))).toEqual(new Set([winner]));
      }),
      { numRuns: 40 },
    );
  });

  test('one side’s HP taken is the other’s HP lost, and overkill is the rest of the damage', () => {
    fc.assert(
      fc.property(anySetup, anySeed, (setup, seed) => {
        const log = playBattle(setup, seed);
        const rows = statisticsOf(log);
        const total = (side, key) =>
          sum(rows.filter(({ id }) => id.startsWith(side)).map((row) => row[key]));
        expect(total('light', 'dealt')).toBeCloseTo(total('dark', 'taken'), 6);
        expect(total('dark', 'dealt')).toBeCloseTo(total('light', 'taken'), 6);
        expect(total('', 'dealt') + total('', 'overkill')).toBeCloseTo(
          sum(log.moves.map((m) => m.damage)),
          6,
        );
        expect(total('', 'kills') + outcomeOf(log).survivors).toBe(rows.length);
        expect(total('', 'spells')).toBe(
          log.moves.filter((m) => /buff|curse|disease/.test(m.action)).length,
        );

        const replay = new Replay(setup);
        replay.seek(log.moves, log.moves.length);
        expect(rows.map(({ hpLeft }) => hpLeft)).toEqual(replay.units.map(({ hp }) => hp));
      }),
      { numRuns: 40 },
    );
  });
});

test('a blow of 20 on 3 HP is logged as 20, and counted as 3 taken and 17 overkill', () => {
  const edits = { ...squads({ elves: [0, 0, 1], orcs: [0, 0, 1] }), 'elves.warrior.hp': 3 };
  const log = playBattle(setupOf({ light: 'elves', dark: 'orcs' }, edits), 's');
  expect(log.moves.at(-1).damage).toBe(20);
  expect(statisticsOf(log)).toMatchObject([
    { taken: 3, hpLeft: 0 },
    { dealt: 3, overkill: 17, kills: 1 },
  ]);
});

test('seeking back gives the same picture as the first pass, buffs and diseases included', () => {
  const { moves } = playBattle(ELVES_V_UNDEAD, '18');
  const replay = new Replay(ELVES_V_UNDEAD);
  const pictureAt = (position) => (replay.seek(moves, position), replay.units);
  const positions = [...moves.keys(), moves.length];
  const firstPass = positions.map(pictureAt);
  expect(
    firstPass.some((units) => units.some((u) => u.privileged) && units.some((u) => u.diseased)),
  ).toBe(true);
  expect(positions.toReversed().map(pictureAt).reverse()).toEqual(firstPass);
});

test('a copy of any position, in mid-turn too, plays on exactly as the original does', () => {
  const { moves } = playBattle(ELVES_V_UNDEAD, '18');
  const playOn = (battle) => {
    const log = record(battle, 'on');
    playOut(battle, BOTH_AT_RANDOM, diceOf('on'));
    return story(log);
  };
  const copy = new Battle(ELVES_V_UNDEAD);
  for (const position of moves.keys()) {
    const replay = new Replay(ELVES_V_UNDEAD);
    replay.seek(moves, position);
    expect(playOn(copy.copyFrom(replay.battle))).toBe(playOn(replay.battle));
  }
});

test('who did most is each side’s greatest dealer, and nobody on a side that dealt nothing', () => {
  const { statistics, didMost } = outcomeOf(playBattle(ELVES_V_UNDEAD, '18'));
  for (const side of ['light', 'dark']) {
    const dealt = statistics.filter(({ id }) => id.startsWith(side)).map((row) => row.dealt);
    expect(didMost[side]).toMatchObject({
      id: expect.stringContaining(side),
      dealt: Math.max(...dealt),
    });
  }
  const unarmed = setupOf({ light: 'elves', dark: 'orcs' }, squads({ orcs: [1, 0, 0] }));
  expect(outcomeOf(playBattle(unarmed, 's')).didMost.dark).toBeUndefined();
});
