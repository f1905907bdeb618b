import { expect, test } from 'vitest';
import { Match } from '#engines/battle/match';
import { playBattle } from '#engines/battle/seeded';
import { squads } from '#engines/battle/scene.testing';
import { setupOf } from '#shared/battle/figures';
import { MATCHUPS } from '#shared/battle/races';
import { TEXTS } from '#shared/texts/index';
import { logText } from './logText';

const LOG = playBattle(setupOf({ light: 'humans', dark: 'orcs' }), '42');

test.each([
  [
    'en',
    'Humans v Orcs\nSeed: 42\n\nRound 1\n    1. Goblin 3 clubs the human mage: 20 damage, 80 HP left.',
    'The humans win. 12 rounds, 151 moves, 4 survivors.',
    /Human warrior 3 +174\.5 +41\.5 +32 +3 +0 +68\n/,
  ],
  [
    'ru',
    'Люди против орков\nСид: 42\n\nРаунд 1\n    1. Гоблин 3 бьёт дубиной мага: урон 20, осталось 80 HP.',
    'Победа людей. 12 раундов, 151 ход, 4 выживших.',
    /Воин 3 +174,5 +41,5 +32 +3 +0 +68\n/,
  ],
])(
  'the %s text has every move, then the winner and the statistics',
  (language, start, result, row) => {
    const text = logText(LOG, 'text', TEXTS[language]).value;
    expect(text.slice(0, start.length)).toBe(start);
    expect(text.match(/^ +\d+\. /gm)).toHaveLength(151);
    expect(text.match(/, (killed|убит),/g)).toHaveLength(12);
    expect(text.split(result)[1]).toMatch(row);
  },
);

test('a blow explains itself', () => {
  const logs = Array.from({ length: 60 }, (_, n) => playBattle(setupOf(MATCHUPS[1]), String(n)));
  const all = (t) => logs.map((log) => logText(log, 'text', t).value).join('');
  expect(all(TEXTS.en).includes('15 × 1.5 × 0.5 = 11.25 damage')).toBe(true);
  expect(all(TEXTS.ru).includes('урон 15 × 1,5 × 0,5 = 11,25')).toBe(true);
});

test('the text says who commanded, and by what rules', () => {
  const match = new Match(setupOf(MATCHUPS[0], squads({ orcs: [1, 0, 0] })), 's', {
    side: 'light',
    opponent: 'clever',
  });
  match.finish();
  const text = logText(match.log, 'text', TEXTS.en).value;
  expect(text).toMatch('A player commanded the elves against an opponent who played to win.');
  expect(text).toMatch('Edited rules:\n  Orc archer, number: 0\n  Goblin, number: 0\n');
});

test('a seed cannot add a line or steer the terminal', () => {
  const text = logText({ ...LOG, seed: 'a\n\u001b[2J' }, 'text', TEXTS.en).value;
  expect(text.split('\n')[1]).toBe('Seed: a\ufffd\ufffd[2J');
});

test('the CSV is a row for each move, and like the JSON is the same in both languages', () => {
  const rows = logText(LOG, 'csv', TEXTS.en).value.trim().split('\r\n');
  expect(rows.slice(0, 2)).toEqual([
    'move,round,actor,action,ability,target,damage,targetHp,died',
    '1,1,dark-warrior-3,attack,club,light-mage-1,20,80,false',
  ]);
  expect(rows).toHaveLength(152);
  for (const format of ['csv', 'json']) {
    expect(logText(LOG, format, TEXTS.ru)).toEqual(logText(LOG, format, TEXTS.en));
  }
});

test('a draw before the first move has a log too', () => {
  const edits = { ...squads({ elves: [0, 0, 4], orcs: [3, 0, 0] }), 'elves.warrior.sword': 0 };
  const log = playBattle(setupOf({ light: 'elves', dark: 'orcs' }, edits), 's');
  expect(logText(log, 'text', TEXTS.en).value).toContain('0 rounds, 0 moves');
});
