import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { must, scoresOf } from '#engines/heroes/heroes.testing';
import { sheetOf } from '#engines/heroes/sheet';
import { explain, TEXTS } from '#shared/texts/index';
import { fromFileJson, openFile, toFileText } from '../format';
import { heroesFormat } from './format';

const SAMPLE = 'samples/v1.heroes';

/** Opens the sample after `edit` has changed its JSON. */
function openEdited(edit) {
  const json = JSON.parse(readFileSync(SAMPLE, 'utf8'));
  edit(json.heroes, json);
  return fromFileJson(heroesFormat, json);
}

describe('a version 1 roster', () => {
  it('opens as it was saved', async () => {
    const { heroes, houseRules } = must(await openFile(heroesFormat, SAMPLE));
    expect(houseRules).toEqual({ minTotal: 70, atLeast: { count: 2, score: 15 } });
    expect(
      heroes
        .map(sheetOf)
        .map((sheet) => [sheet.method, sheet.class, scoresOf(sheet), sheet.hitpoints]),
    ).toEqual([
      ['dice', undefined, [14, 11, 3, 14, 12, 18], 6],
      ['4d6', 'druid', [9, 14, 16, 10, 16, 13], 12],
      ['points', 'rogue', [8, 16, 13, 13, 10, 16], 9],
      ['array', 'barbarian', [17, 14, 14, 12, 10, 8], 14],
      ['3d6', 'fighter', [18, 13, 15, 8, 15, 13], 12],
      ['3d6', 'cleric', [16, 14, 16, 7, 17, 14], 11],
    ]);
    expect(heroes[1]).toMatchObject({
      name: 'Ёжик Źdźbło',
      race: 'hill-dwarf',
      background: 'acolyte',
    });
    expect(heroes[2]).toMatchObject({
      backgroundName: 'Smuggler',
      choices: { raceSkills: ['arcana', 'history'] },
    });
    expect(heroes[4]).toMatchObject({ party: 'locked', roll: { seed: 'tavern/186' } });
  });

  it('is saved again byte for byte', async () => {
    const roster = must(await openFile(heroesFormat, SAMPLE));
    expect(must(toFileText(heroesFormat, roster))).toBe(readFileSync(SAMPLE, 'utf8'));
  });

  it('needs nothing of a hero but the dice', () => {
    const roster = must(
      openEdited((heroes) => {
        const abilities = Object.entries(heroes[0].abilities).map(([id, { dice }]) => [
          id,
          { dice },
        ]);
        heroes[0] = { abilities: Object.fromEntries(abilities) };
      }),
    );
    expect(roster).toEqual(must(openEdited(() => undefined)));
  });
});

describe('a roster is refused, with the cause, for', () => {
  it.each([
    [
      'a die of 7',
      (h) => (h[0].abilities.wisdom.dice[2] = 7),
      'heroes[0].abilities.wisdom.dice[2]',
    ],
    [
      'a fifth die',
      (h) => h[0].abilities.wisdom.dice.push(1),
      'wisdom.dice” must have a length of at most 4',
    ],
    [
      'a die too few',
      (h) => h[4].abilities.wisdom.dice.pop(),
      'wisdom.dice” must have a length of at least 3',
    ],
    ['a missing ability', (h) => delete h[0].abilities.wisdom, 'wisdom” is missing'],
    ['an unknown race', (h) => (h[1].race = 'constructor'), 'heroes[1].race'],
    ['an unknown class', (h) => (h[1].class = 'artificer'), 'heroes[1].class'],
    ['a blank name', (h) => (h[1].name = ' '), 'heroes[1].name'],
    ['a name for the Acolyte', (h) => (h[1].backgroundName = 'Monk'), 'heroes[1].backgroundName'],
    [
      'a skill off the list',
      (h) => (h[1].choices.classSkills[0] = 'stealth'),
      'heroes[1].choices.classSkills',
    ],
    [
      'an edited score',
      (h) => (h[0].abilities.wisdom.score = 18),
      'wisdom.score” holds 18, but works out at 12',
    ],
    ['an edited modifier', (h) => (h[0].abilities.wisdom.modifier = 4), 'wisdom.modifier” holds 4'],
    [
      'a base that is not its dice',
      (h) => (h[0].abilities.wisdom.base = 4),
      'wisdom.base” holds 4',
    ],
    ['edited hit points', (h) => (h[0].hitpoints = 60), 'hitpoints” holds 60, but works out at 6'],
    ['dice that are not the seed’s', (h) => (h[1].seed = '43'), 'The dice of hero 2'],
    ['seeded dice with no seed', (h) => delete h[1].seed, 'heroes[1].seed” is missing'],
    ['an empty seed', (h) => (h[1].seed = ''), 'heroes[1].seed'],
    ['real dice that claim a seed', (h) => (h[0].seed = '42'), 'heroes[0].seed'],
    ['an overspent point buy', (h) => (h[2].abilities.strength.base = 9), 'heroes[2].abilities”'],
    [
      'an array that is not the standard one',
      (h) => (h[3].abilities.charisma.base = 15),
      'heroes[3].abilities”',
    ],
    ['a missing base', (h) => delete h[3].abilities.charisma.base, 'charisma.base” is missing'],
    ['a party of 13', (h) => h.push(...Array(11).fill(h[5])), 'A party holds up to 12'],
    [
      '2,001 heroes',
      (h) => h.push(...Array(1995).fill(null)),
      'up to 2,000 heroes, and this would be 2,001',
    ],
    [
      'a house rule out of range',
      (_, json) => (json.houseRules.minTotal = 109),
      'houseRules.minTotal',
    ],
  ])('%s', (_, edit, cause) => {
    expect(explain(TEXTS.en, openEdited(edit).refusal)).toContain(cause);
  });

  it('nothing at its limits', () => {
    const full = openEdited((h) => h.push(...Array(10).fill(h[5]), ...Array(1984).fill(h[0])));
    expect(must(full).heroes).toHaveLength(2000);
  });
});
