import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Match } from '#engines/battle/match';
import { playBattle } from '#engines/battle/seeded';
import { anySeed, anySetup, squads } from '#engines/battle/scene.testing';
import { FIGURES, setupOf } from '#shared/battle/figures';
import { explain, TEXTS } from '#shared/texts/index';
import { fromFileJson, openFile, toFileJson, toFileText } from '../format';
import { battleFormat } from './format';

const SAMPLE = 'samples/v1.battle';
const stored = (log) => JSON.parse(JSON.stringify(toFileJson(battleFormat, log)));

/** Opens the sample after a change, and gives the English sentence if it is refused. */
function afterEdit(edit) {
  const json = JSON.parse(readFileSync(SAMPLE, 'utf8'));
  edit(json);
  const opened = fromFileJson(battleFormat, json);
  return opened.ok ? 'opens' : explain(TEXTS.en, opened.refusal);
}

test('a version 1 log opens', async () => {
  const { value } = await openFile(battleFormat, SAMPLE);
  expect(value).toMatchObject({
    seed: '42',
    winner: 'light',
    setup: { light: 'humans', dark: 'orcs', edits: {} },
  });
  expect(value.moves).toHaveLength(151);
  expect(value.moves[0]).toEqual({
    round: 1,
    actor: 'dark-warrior-3',
    action: 'attack',
    ability: 'club',
    target: 'light-mage-1',
    damage: 20,
    factors: [20],
    targetHp: 80,
    died: false,
  });
  expect(toFileText(battleFormat, value).value).toBe(readFileSync(SAMPLE, 'utf8'));
});

test('a version 1 log of a commanded battle by edited rules opens', async () => {
  const { value } = await openFile(battleFormat, 'samples/v1-commanded.battle');
  expect(value.command).toEqual({ side: 'dark', opponent: 'clever' });
  expect(value.setup.edits).toMatchObject({ 'elves.warrior.sword': 17.5, privilege: 2 });
  expect(value.units).toHaveLength(5);
});

test('any battle, watched or commanded, comes back from its file as it was', () => {
  const command = fc.record({
    side: fc.constantFrom('light', 'dark'),
    opponent: fc.constantFrom('random', 'clever'),
  });
  fc.assert(
    fc.property(anySetup, anySeed, fc.option(command), (setup, seed, command) => {
      const match = command && new Match(setup, seed, command);
      match?.finish();
      const log = match?.log ?? playBattle(setup, seed);
      expect(fromFileJson(battleFormat, stored(log)).value).toEqual(log);
    }),
    { numRuns: 30 },
  );
});

describe('a log from elsewhere opens', () => {
  test.each([
    ['with another seed', (json) => (json.seed = 'anything')],
    ['without the statistics', (json) => delete json.statistics],
    ['with keys of its own', (json) => (json.note = json.moves[3].note = json.units[0].name = 'x')],
    ['with its units in another order', (json) => json.units.reverse()],
    [
      'with a spell that states no more than it must',
      (json) => {
        const { round, actor, action, target } = json.moves[6];
        json.moves[6] = { round, actor, action, target, ability: null };
      },
    ],
  ])('%s', (_, edit) => expect(afterEdit(edit)).toBe('opens'));

  test('with nulls in a wait, but not with a target', () => {
    const json = stored(
      playBattle(
        setupOf({ light: 'elves', dark: 'orcs' }, squads({ elves: [0, 0, 1], orcs: [1, 0, 0] })),
        's',
      ),
    );
    const wait = json.moves.find(({ action }) => action === 'wait');
    Object.assign(wait, { ability: null, target: null, targetHp: null });
    expect(fromFileJson(battleFormat, json).ok).toBe(true);
    wait.target = 'light-warrior-1';
    expect(fromFileJson(battleFormat, json).refusal.details.fault.field).toBe('target');
  });
});

describe('an edited log is refused, naming the first wrong move', () => {
  test.each([
    [{ damage: 21 }, 'its “damage” is 21, but the rules give 20'],
    [{ targetHp: 61 }, 'its “targetHp” is 61, but the rules give 60'],
    [{ died: true }, 'its “died” is true, but the rules give false'],
    [{ round: 2 }, 'its “round” is 2, but the rules give 1'],
    [{ damage: undefined }, 'its “damage” is missing or malformed'],
    [{ damage: '20' }, 'its “damage” is missing or malformed'],
    [{ target: undefined }, 'its “target” is missing or malformed'],
    [{ actor: '\u001b[2J' }, 'its “actor” is missing or malformed'],
    [{ actor: '__proto__' }, 'there is no unit “__proto__”'],
    [{ target: 'light-mage-2' }, 'there is no unit “light-mage-2”'],
    [{ actor: 'dark-warrior-3' }, 'dark-warrior-3 moves out of turn'],
    [{ actor: 'light-warrior-1' }, 'light-warrior-1 moves out of turn'],
    [{ ability: 'sword' }, 'dark-warrior-1 has no such ability'],
    [{ action: 'curse' }, 'dark-warrior-1 has no such ability'],
    [{ action: 'wait' }, 'dark-warrior-1 waits, though it has a legal move'],
    [{ target: 'dark-mage-1' }, 'dark-mage-1 is not a legal target for “club”'],
  ])('%j', (change, why) => {
    const sentence = afterEdit(({ moves }) => {
      Object.assign(moves[2], change);
      moves[50] = null;
    });
    expect(sentence).toBe(`Move 3 is wrong: ${why}.`);
  });

  test('cut off at any move', () => {
    for (let kept = 0; kept < 151; kept += 10) {
      expect(afterEdit(({ moves }) => moves.splice(kept))).toMatch(
        `Move ${kept + 1} is wrong: it is missing`,
      );
    }
  });

  test('with a move after the end, or a spell that deals damage', () => {
    expect(afterEdit(({ moves }) => moves.push(moves[0]))).toMatch(
      'Move 152 is wrong: the battle is already over',
    );
    expect(afterEdit(({ moves }) => (moves[6].damage = 5))).toMatch('Move 7 is wrong');
  });
});

test.each([
  [(json) => (json.winner = 'dark'), 'gives “dark” as the winner, but its moves give “light”'],
  [(json) => (json.units[2].hp = 150), '“light-archer-2” is missing, extra or changed'],
  [(json) => (json.units[2].race = 'orcs'), '“light-archer-2” is missing'],
  [(json) => json.units.pop(), '“dark-warrior-4” is missing'],
  [(json) => json.units.push(json.units[0]), '“light-mage-1” is missing'],
  [(json) => (json.seed = ''), 'The field “seed”'],
  [(json) => (json.rules = { 'orcs.warrior.club': 19 }), 'Move 1 is wrong'],
  [(json) => (json.rules = { 'orcs.warrior.count': 1e9 }), 'Goblin, number: “1000000000” is not'],
  [(json) => (json.rules = { 'orcs.warrior.club': 20.005 }), '“20.005” is not'],
  [(json) => (json.rules = { 'orcs.warrior.club': -1 }), '“-1” is not'],
  [(json) => (json.rules = { 'orcs.warrior.wings': 2 }), 'orcs.warrior.wings'],
])('a log whose heading is wrong is refused: %#', (edit, why) => {
  expect(afterEdit(edit)).toMatch(why);
});

test.each([
  ['units', Array(101).fill(0), '100'],
  ['moves', Array(100_001).fill(0), '100,000'],
  ['rules', Object.fromEntries(Array.from({ length: 99 }, (_, n) => [n, 0])), `${FIGURES.length}`],
])('too many %s are refused by their number, before any is looked at', (key, items, limit) => {
  expect(afterEdit((json) => (json[key] = items))).toMatch(new RegExp(`“${key}”.* ${limit}`));
});
