import { expect, test } from 'vitest';
import { fightOut, greedyBot, rewind, setRaidSetup, startRaid } from '#engines/outpost/index';
import { positionsOf } from '#engines/outpost/raid/raids.testing';
import { explain, TEXTS } from '#shared/texts/index';
import { fromFileJson, toFileText } from '../format';
import { raidFormat } from './raidFormat';
import { raidLogText } from './raidLogs';

const finished = fightOut(startRaid(setRaidSetup('firstBlood')), greedyBot);
const jsonOf = (match) => JSON.parse(toFileText(raidFormat, { match }).value);

test(
  'a raid saved at any point opens as it was, and is worded in both languages',
  { tags: 'slow' },
  () => {
    for (let seed = 0; seed < 20; seed++) {
      for (const match of positionsOf(String(seed))) {
        const opened = fromFileJson(raidFormat, jsonOf(match)).value.match;
        expect([opened.raid.places, opened.steps]).toEqual([match.raid.places, match.steps]);
        if (!match.raid.ending) continue;
        expect(raidLogText(opened, TEXTS.en)).not.toMatch(/undefined|NaN|[а-я]/);
        expect(raidLogText(opened, TEXTS.ru)).not.toMatch(/undefined|NaN/);
      }
    }
  },
);

test.each([
  [
    (json) => (json.steps[1] = 'attack 1 a4'),
    'Step 2, “attack 1 a4”, cannot have been taken. There is no target at a4.',
  ],
  [
    (json) => (json.steps[1] = 'dance'),
    'Step 2, “dance”, cannot have been taken. It is not a command.',
  ],
  [(json) => json.steps.push('end'), 'The raid is over.'],
  [(json) => (json.steps = Array(99).fill('end')), 'steps'],
  [(json) => (json.ending = 'burnt'), 'gives the ending “burnt”, but its steps end in “beaten”'],
  [(json) => json.steps.pop(), 'leave the raid unfinished'],
  [(json) => (json.setup.squad = []), 'setup.squad'],
  [(json) => (json.setup.squad[1].place = json.setup.squad[0].place), 'setup.squad[1].place'],
  [(json) => (json.setup.squad[0].place = 2), 'setup.squad[0].place'],
  [(json) => (json.setup.squad[0].perks = ['wings']), 'setup.squad[0].perks[0]'],
  [(json) => json.setup.fields.pop(), 'setup.fields'],
  [(json) => (json.setup.lanes = []), 'setup.lanes'],
  [(json) => (json.setup.threat = 1e9), 'setup.threat'],
])('a broken file is refused by name: %#', (spoil, sentence) => {
  const json = jsonOf(finished);
  spoil(json);
  expect(explain(TEXTS.en, fromFileJson(raidFormat, json).refusal)).toContain(sentence);
});

test('an unfinished raid has no ending in its file', () => {
  expect(jsonOf(rewind(finished, 2))).not.toHaveProperty('ending');
});
