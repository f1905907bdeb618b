import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { editHero } from '#engines/heroes/hero';
import { heroOf, must, scoresOf } from '#engines/heroes/heroes.testing';
import { RosterEditor } from '#engines/heroes/rosterEditor';
import { sheetOf } from '#engines/heroes/sheet';
import { explain, TEXTS } from '#shared/texts/index';
import { fromFileJson, openFile, toFileText } from '../format';
import { heroesFormat } from './format';

const SAMPLE = 'samples/v1.heroes';

/** The sample's JSON, after `edit` has changed it. */
function edited(edit = () => {}) {
  const json = JSON.parse(readFileSync(SAMPLE, 'utf8'));
  edit(json.heroes, json);
  return json;
}
const openEdited = (edit) => fromFileJson(heroesFormat, edited(edit));
const saved = (roster) => JSON.parse(must(toFileText(heroesFormat, roster)));
const reopened = (roster) => must(fromFileJson(heroesFormat, saved(roster)));
const idsOf = ({ heroes }) => heroes.map(({ id }) => id);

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

  it('is saved again byte for byte, but for the keys that it gains', async () => {
    const roster = must(await openFile(heroesFormat, SAMPLE));
    const text = must(toFileText(heroesFormat, roster));
    expect(text.replace(/"id":"\w{10}",|"keepsName":true,/g, '')).toBe(
      readFileSync(SAMPLE, 'utf8'),
    );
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

describe('ids', () => {
  it('are given to a released file’s heroes, the same at every opening, and then saved', () => {
    const roster = must(openEdited());
    expect(new Set(idsOf(roster)).size).toBe(6);
    expect(idsOf(must(openEdited()))).toEqual(idsOf(roster));
    const editor = new RosterEditor(roster);
    must(editor.reroll(roster.heroes[1].id, 'other dice'));
    expect(idsOf(reopened(editor.roster))).toEqual(idsOf(roster));
  });

  it('are mended where they are repeated or are no ids, and no hero loses one of its own', () => {
    const [drawn] = idsOf(must(openEdited()));
    const written = [undefined, 'twin', 'twin', 7, '', drawn];
    const ids = idsOf(must(openEdited((h) => h.forEach((hero, row) => (hero.id = written[row])))));
    expect([new Set(ids).size, ids[1], ids[5]]).toEqual([6, 'twin', drawn]);
    for (const id of ids) expect(id).toMatch(/^\w+$/);
  });
});

describe('a saved roster', () => {
  const rosterOf = (...heroes) => ({ heroes, houseRules: {} });
  const TENS = Array(6).fill(10);
  const fromSample = (row, edit) => must(editHero(must(openEdited()).heroes[row], edit));

  it('knows which members the player has touched, and takes a released file’s as touched', () => {
    const editor = new RosterEditor(must(openEdited()));
    must(editor.rollParty({ method: '3d6', seed: 'p', size: 3 }));
    must(editor.change(editor.roster.heroes[6].id, (hero) => editHero(hero, { name: 'Ann' })));
    const later = new RosterEditor(reopened(editor.roster));
    must(later.rollParty({ method: '3d6', seed: 'q', size: 2 }));
    expect(idsOf(later.roster).slice(0, 7)).toEqual(idsOf(editor.roster).slice(0, 7));
    expect(idsOf(later.roster)).not.toContain(idsOf(editor.roster)[7]);
  });

  it('knows which names stay with a new race, in a released file too', () => {
    const other = { en: 'Other Name', ru: 'Другое Имя' };
    const roster = reopened(must(openEdited((h) => (h[1].name = other))));
    const stays = (hero) => must(editHero(hero, { race: 'gnome' })).name === hero.name;
    expect([0, 1, 5].map((row) => stays(roster.heroes[row]))).toEqual([false, true, true]);
  });

  it('keeps a background’s name that is not in use, where the first release does not look', () => {
    const roster = rosterOf(fromSample(2, { background: 'acolyte' }));
    expect(saved(roster).heroes[0]).not.toHaveProperty('backgroundName');
    expect(reopened(roster).heroes[0].backgroundName).toBe('Smuggler');
  });

  it('keeps a replacement skill, where the first release does not look', () => {
    const choices = { classSkills: ['stealth', 'arcana'], raceSkills: ['medicine', 'history'] };
    const roster = rosterOf(fromSample(2, { class: 'cleric', background: 'acolyte', choices }));
    expect(saved(roster).version).toBe(1);
    expect(Object.keys(saved(roster).heroes[0].choices)).toEqual(['bonuses']);
    expect(reopened(roster)).toEqual(roster);
  });

  it('is encoded again only where a hero has changed', () => {
    const [same, changed] = [heroOf(TENS), heroOf(TENS)];
    const before = heroesFormat.encode(rosterOf(same, changed)).heroes;
    const after = heroesFormat.encode(rosterOf(same, { ...changed, name: 'Ann' })).heroes;
    expect(after[0]).toBe(before[0]);
    expect(after[1].json).toContain('"name":"Ann"');
  });
});

describe('a roster opens with a notice', () => {
  const noticesFor = (edit) => {
    must(openEdited(edit));
    return heroesFormat.remarks(edited(edit)).map((remark) => explain(TEXTS.en, remark));
  };

  it('that names each unknown key once, at any depth', () => {
    const notices = noticesFor((heroes, json) => {
      for (const hero of heroes) Object.assign(hero, { Name: 'Ann', Class: 'bard', notes: null });
      heroes[5].abilities.wisdom.constructor = 1;
      json.houseRules.atLeast.luck = 1;
      json.campaign = { of: 'Strahd' };
    });
    expect(notices).toEqual([
      expect.stringContaining(': “luck”, “Name”, “Class”, “notes”, “constructor”, “campaign”.'),
    ]);
  });

  it('that counts what it has no room to name', () => {
    const [notice] = noticesFor((_, json) => Object.assign(json, [...Array(1000).keys()]));
    expect(notice).toContain('“9” and 990 more.');
  });

  it('and a generated name, if the release saved one that shows nothing', () => {
    const blank = (heroes) => (heroes[0].name = '\u200b');
    expect(noticesFor(blank)).toEqual([expect.stringContaining('“name”')]);
    expect(must(openEdited(blank)).heroes[0].name.en).toBe('Willy Lightwit');
  });

  it('never for what the app wrote itself', () => {
    const backup = { ...saved(must(openEdited())), seed: '42', origin: { unsaved: true } };
    expect([edited(), backup].flatMap(heroesFormat.remarks)).toEqual([]);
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
      (h) => (h[3].choices.classSkills = ['stealth', 'arcana']),
      'heroes[3].choices.classSkills',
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
    ['a million dice', (h) => (h[0].abilities.wisdom.dice = Array(1e6).fill(0)), 'at most 4'],
    ['a million skills', (h) => (h[1].choices.classSkills = Array(1e6).fill(0)), 'at most 18'],
    ['an unknown kind of choice', (h) => (h[1].choices.spells = []), '"spells"'],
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
