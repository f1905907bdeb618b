import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { copyOfHero, startYear, yearView } from '#engines/outpost/index';
import { played, someLine } from '#engines/outpost/year/years.testing';
import { Random } from '#engines/random';
import { chronicleText } from '#shared/outpost/texts/year/narrator';
import { SITE_IDS } from '#shared/outpost/year/sites';
import { explain, TEXTS } from '#shared/texts/index';
import { useScratchFolder } from '../folder.testing';
import { encodeFile, fromFileJson } from '../format';
import { heroesFormat } from '../heroes/format';
import { makeWay } from '../replacing';
import { raidFormat } from './raidFormat';
import { yearFormat } from './yearFormat';

const YEARS = Number(process.env.YEARS ?? 30);

const inFolder = useScratchFolder();
const sample = (name) => JSON.parse(readFileSync(`samples/${name}`, 'utf8'));
const reopened = (year) =>
  fromFileJson(yearFormat, JSON.parse(encodeFile(yearFormat, year).value)).value;

test(
  'random play meets no dead end, and a save at any point goes on to the same end',
  { tags: 'slow', timeout: 20_000 + YEARS * 1000 },
  () => {
    for (let index = 0; index < YEARS; index++) {
      const seed = `random${index}`;
      const random = new Random(seed, 'player');
      let year = startYear({ seed, site: random.pick(SITE_IDS), difficulty: 1 + random.below(10) });
      const history = [];
      while (!year.ending) {
        history.push({ year, line: someLine(year, random, index % 25 === 0 ? 0.97 : 0) });
        year = played(year, history.at(-1).line);
      }
      const rest = history.slice(random.below(history.length));
      const resumed = played(reopened(rest[0].year), ...rest.map(({ line }) => line));
      const [one, other] = [resumed, year].map((end) =>
        JSON.stringify([end.log, end.lines, end.gold]),
      );
      expect(one === other, seed).toBe(true);
      expect(chronicleText(index % 2 ? TEXTS.en : TEXTS.ru, yearView(year), seed)).not.toMatch(
        /undefined|NaN/,
      );
    }
  },
);

test('the sample opens in the middle of a raid', () => {
  expect(fromFileJson(yearFormat, sample('v1.outpost')).value).toMatchObject({
    day: 12,
    match: { raid: { round: 1 } },
  });
});

test('a hero of the roster is kept whole, at level 1', () => {
  for (const name of ['v1.heroes', 'v2.heroes']) {
    for (const hero of fromFileJson(heroesFormat, sample(name)).value.heroes.map(copyOfHero)) {
      const year = startYear({ seed: '1', site: 'valley', difficulty: 1, hero });
      expect(hero.character).toBeUndefined();
      expect(reopened(year).heroes).toEqual(year.heroes);
    }
  }
});

test.each([
  [
    { moves: ['next', 'build chapel', 'buy cow'] },
    'Move 3, “buy cow”, cannot have been made. It costs 60 gold, and you have 0.',
  ],
  [{ moves: ['dance\nwait'] }, 'Move 1, “dance wait”, cannot have been made. It is not a command.'],
  [{ moves: ['sow a1 rice'] }, '“rice” does not fit here'],
  [{ moves: ['attack 1 a3'] }, 'No raid is under way.'],
  [{ moves: Array(20_000).fill('wait') }, 'moves'],
  [{ difficulty: 11 }, 'difficulty'],
  [{ heroes: [{}] }, 'heroes[0]'],
  [{ kind: 'raid' }, 'triptych raid'],
])('an edited file is refused, with the cause: case %#', (edit, cause) => {
  const { refusal } = fromFileJson(yearFormat, { ...sample('v1.outpost'), ...edit });
  expect(explain(TEXTS.en, refusal)).toContain(cause);
});

test('a raid and a year never replace one another unasked', async () => {
  const path = inFolder('a.outpost');
  for (const [kind, holds] of [
    ['year', raidFormat],
    ['raid', yearFormat],
  ]) {
    writeFileSync(path, JSON.stringify({ ...sample('v1.outpost'), kind }));
    expect((await makeWay(path, { holds })).refusal?.code).toBe('file.wouldReplace');
  }
});
