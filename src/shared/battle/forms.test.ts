import { expect, test } from 'vitest';
import { explain, TEXTS } from '../texts/index';
import { readExperiment, readSweep } from './forms';

const FORM = { seed: 's', battles: '10', edits: {} };
const SWEEP = { ...FORM, matchup: { light: 'elves', dark: 'orcs' }, figure: 'orcs.warrior.count' };
const why = ({ refusal }, language = 'en') => explain(TEXTS[language], refusal);
const withEdits = (edits) => readExperiment({ ...FORM, edits });

test.each(['100000', ' 100 000 ', '100,000', '100\u00a0000'])(
  '“%s” battles are 100000',
  (battles) => {
    expect(readExperiment({ ...FORM, battles }).value.battles).toBe(100_000);
  },
);

test.each(['', '0', '-1', '1,5', '1e3', 'abc', '10000001'])(
  '“%s” battles are refused',
  (battles) => {
    expect(why(readExperiment({ ...FORM, battles }))).toMatch('from 1 to 10,000,000');
  },
);

test.each(['', 'x'.repeat(65)])('the seed “%s” is refused, never replaced', (seed) => {
  expect(readExperiment({ ...FORM, seed }).refusal.code).toMatch(/^seed\./);
});

test('a figure takes a point or a comma, and a standard value is no edit', () => {
  const edits = { privilege: ' 1,75 ', disease: '.5', 'orcs.mage.hp': '80.0' };
  expect(withEdits(edits).value.edits).toEqual({ privilege: 1.75, 'orcs.mage.hp': 80 });
});

test.each(['', '-1', '1000.01', '1.005', '1,000', '1e2', 'NaN'])(
  'a damage of “%s” is refused',
  (text) => {
    expect(why(withEdits({ 'orcs.warrior.club': text }))).toMatch(
      /^Goblin, club: .* from 0 to 1,000/,
    );
  },
);

test('HP is whole and above 0', () => {
  expect(why(withEdits({ 'elves.mage.hp': '0' }), 'ru')).toMatch('Эльф-маг, HP: «0» не подходит');
  expect(why(withEdits({ 'elves.mage.hp': '1.5' }))).toMatch('not a whole number from 1 to 10,000');
});

test('a squad has from 1 to 50 units', () => {
  expect(withEdits({ 'orcs.warrior.count': '46' }).ok).toBe(true);
  expect(why(withEdits({ 'orcs.warrior.count': '47' }))).toMatch('The orcs would have 51 units');
  const none = { 'orcs.mage.count': '0', 'orcs.archer.count': '0', 'orcs.warrior.count': '0' };
  expect(why(withEdits(none))).toMatch('would have 0 units');
});

test('a sweep’s range may be typed backwards, but not be empty or leave the limits', () => {
  expect(readSweep({ ...SWEEP, from: '9', to: '2' }).value).toMatchObject({ from: 2, to: 9 });
  expect(readSweep({ ...SWEEP, from: '2', to: '2' }).refusal.code).toBe('battle.emptyRange');
  expect(readSweep({ ...SWEEP, from: '2', to: '50' }).refusal.code).toBe('battle.squadSize');
  const edits = { 'orcs.mage.count': '0', 'orcs.archer.count': '0' };
  expect(readSweep({ ...SWEEP, edits, from: '0', to: '5' }).refusal.code).toBe('battle.squadSize');
});
