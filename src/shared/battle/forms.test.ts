import { expect, test } from 'vitest';
import { explain, TEXTS } from '../texts/index';
import { readExperiment, readSweep, stillAsks } from './forms';

const FORM = { seed: 's', battles: '10', edits: {} };
const SWEEP = { ...FORM, matchup: { light: 'elves', dark: 'orcs' }, figure: 'orcs.warrior.count' };
const why = ({ refusal }, language = 'en') => explain(TEXTS[language], refusal);
const withEdits = (edits, language = 'en') => readExperiment({ ...FORM, edits }, language);

test.each([
  ['en', '100000'],
  ['en', '100,000'],
  ['ru', ' 100 000 '],
  ['ru', '100\u00a0000'],
])('in %s, “%s” battles are 100000', (language, battles) => {
  expect(readExperiment({ ...FORM, battles }, language).value.battles).toBe(100_000);
});

test('a figure is read as the language prints it', () => {
  const hp = (text, language) => withEdits({ 'orcs.mage.hp': text }, language);
  expect(hp('1,000', 'en').value.edits).toEqual({ 'orcs.mage.hp': 1000 });
  expect(hp('1 000', 'ru').value.edits).toEqual({ 'orcs.mage.hp': 1000 });
  expect(why(hp('1,000', 'ru'))).toMatch('“1,000” is not a whole number');
  expect(why(hp('1 000,5', 'ru'))).toMatch('“1 000,5” is not a whole number');
  const range = { ...SWEEP, figure: 'orcs.warrior.club', from: '999,5', to: '1 000,0' };
  expect(readSweep(range, 'ru').value).toMatchObject({ from: 999.5, to: 1000 });
});

test.each(['', '0', '-1', '1,5', '1e3', 'abc', '10000001'])(
  '“%s” battles are refused',
  (battles) => {
    expect(why(readExperiment({ ...FORM, battles }, 'en'))).toMatch('from 1 to 10,000,000');
  },
);

test.each(['', 'x'.repeat(65)])('the seed “%s” is refused, never replaced', (seed) => {
  expect(readExperiment({ ...FORM, seed }, 'en').refusal.code).toMatch(/^seed\./);
});

test('a figure takes a point or a comma, and a standard value is no edit', () => {
  const edits = { privilege: ' 1,75 ', disease: '.5', 'orcs.mage.hp': '80.0' };
  expect(withEdits(edits).value.edits).toEqual({ privilege: 1.75, 'orcs.mage.hp': 80 });
});

test.each(['', '-1', '1000.01', '1.005', '1,001', '1e2', 'NaN'])(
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
  expect(readSweep({ ...SWEEP, from: '9', to: '2' }, 'en').value).toMatchObject({ from: 2, to: 9 });
  expect(readSweep({ ...SWEEP, from: '2', to: '2' }, 'en').refusal.code).toBe('battle.emptyRange');
  expect(readSweep({ ...SWEEP, from: '2', to: '50' }, 'en').refusal.code).toBe('battle.squadSize');
  const edits = { 'orcs.mage.count': '0', 'orcs.archer.count': '0' };
  expect(readSweep({ ...SWEEP, edits, from: '0', to: '5' }, 'en').refusal.code).toBe(
    'battle.squadSize',
  );
});

test('odds are out of date once the form asks something else, however it is typed', () => {
  const asked = readExperiment(FORM, 'en').value;
  const isCurrent = (change) => stillAsks({ ...FORM, ...change }, asked, 'en');
  const same = [{}, { seed: undefined }, { battles: ' 10' }, { edits: { privilege: '1,50' } }];
  const other = [{ seed: 't' }, { battles: '11' }, { edits: { privilege: '2' } }, { battles: '?' }];
  expect(same.map(isCurrent)).toEqual([true, true, true, true]);
  expect(other.map(isCurrent)).toEqual([false, false, false, false]);
});

test('a sweep is outdated by its range and its own races’ figures, but not by the swept one', () => {
  const form = { ...SWEEP, from: '2', to: '6' };
  const asked = readSweep(form, 'en').value;
  const isCurrent = (change) => stillAsks({ ...form, ...change }, asked, 'en');
  expect(isCurrent({ edits: { 'orcs.warrior.count': '3', 'undead.mage.hp': '5' } })).toBe(true);
  expect(isCurrent({ edits: { 'orcs.mage.hp': '5' } })).toBe(false);
  expect(isCurrent({ to: '7' })).toBe(false);
  expect(isCurrent({ figure: 'orcs.mage.count' })).toBe(false);
  expect(isCurrent({ matchup: { light: 'humans', dark: 'orcs' } })).toBe(false);
});
