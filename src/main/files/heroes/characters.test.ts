import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { built, edited } from '#engines/heroes/character/character.testing';
import { heroOf, must } from '#engines/heroes/heroes.testing';
import { fullSheetOf } from '#engines/heroes/index';
import { CLASS_IDS } from '#shared/heroes/classes';
import { explain, TEXTS } from '#shared/texts/index';
import { fromFileJson, toFileText } from '../format';
import { exportHeroes } from './exports';
import { heroesFormat } from './format';

const t = TEXTS.en;
const saved = (...heroes) => must(toFileText(heroesFormat, { heroes, houseRules: {} }));
const exported = (...heroes) => exportHeroes('json', t, heroes);

function open(text, change = () => {}) {
  const json = JSON.parse(text);
  change(json.heroes[0], json);
  const roster = fromFileJson(heroesFormat, json);
  if (!roster.ok) return { error: explain(t, roster.refusal) };
  const notices = heroesFormat.remarks(json).map((remark) => explain(t, remark));
  return { hero: roster.value.heroes[0], heroes: roster.value.heroes, notices };
}

const plain = heroOf([15, 14, 13, 12, 10, 8]);
plain.roll.method = 'array';
const cleric = built({ class: 'cleric', race: 'hill-dwarf', level: 5 });
const wizard = built({ class: 'wizard', level: 3 });

describe('a roster with complete characters', () => {
  it('is version 2, and one without them is still version 1', () => {
    const versions = (write) =>
      [write(plain), write(plain, cleric)].map((text) => JSON.parse(text).version);
    expect(versions(saved)).toEqual([1, 2]);
    expect(versions(exported)).toEqual([1, 2]);
  });

  it.each(CLASS_IDS)('gives a %s back whole, from a save or an export', (id) => {
    const hero = built({ class: id, race: 'high-elf', level: 20 });
    for (const text of [saved(hero), exported(hero)]) {
      const opened = open(text);
      expect(opened.notices).toEqual([]);
      expect(fullSheetOf(opened.hero)).toEqual(fullSheetOf(hero));
    }
  });

  it('of the sample opens with the figures that it was saved with', () => {
    const { heroes, notices } = open(readFileSync('samples/v2.heroes', 'utf8'));
    const figures = heroes.slice(0, 3).map((hero) => {
      const { level, armorClass, speed, initiative, vitals } = fullSheetOf(hero);
      return [level, armorClass.value, speed.value, initiative.value, vitals.hitPoints];
    });
    expect(figures).toEqual([
      [5, 18, 25, 1, 34],
      [1, 18, 35, 3, 12],
      [20, 13, 30, 3, 182],
    ]);
    expect(notices).toEqual([]);
  });

  it('keeps the player’s own words as they were typed', () => {
    const notes = '<b>x</b> | =1+1\n"Ёжик" 🐉'.repeat(400);
    const hero = edited(cleric, { kind: 'person', person: { notes } });
    expect(open(saved(hero)).hero.character.person.notes).toBe(notes);
  });

  it('ignores a level in version 1, as the first release did', () => {
    const { hero, notices } = open(saved(plain), (stored) => (stored.level = 99));
    expect(hero.character).toBeUndefined();
    expect(notices).toEqual([expect.stringContaining('“level”')]);
  });

  it('opens a level that was raised by hand with its choices open', () => {
    const { hero } = open(saved(wizard), (stored) =>
      Object.assign(stored, { level: 4, hitpoints: undefined }),
    );
    expect(
      fullSheetOf(hero)
        .openChoices.map(({ key }) => key)
        .sort(),
    ).toEqual(['cantrips', 'improvement', 'spells']);
  });

  it('says so when an edited sheet is worked out again', () => {
    const { hero, notices } = open(exported(cleric), (stored) => (stored.sheet.armorClass = 30));
    expect(fullSheetOf(hero).armorClass.value).toBe(18);
    expect(notices).toEqual([expect.stringContaining('“sheet” of hero 1')]);
  });
});

describe('what the rules do not know is kept as the player’s own', () => {
  it('a spell, where it was picked and where it is prepared', () => {
    const text = exported(wizard)
      .replaceAll('magic-missile', 'ice-knife')
      .replaceAll('fire-bolt', 'toll-the-dead');
    const { hero, notices } = open(text);
    const own = fullSheetOf(hero).spells.filter((spell) => spell.own);
    expect(own.map(({ term, level, status }) => [term.name, level, status])).toEqual([
      ['toll-the-dead', 0, 'known'],
      ['ice-knife', 1, 'prepared'],
    ]);
    expect(notices).toEqual([
      expect.stringContaining('your own entries: toll-the-dead, ice-knife.'),
    ]);
    expect(open(saved(hero)).notices).toEqual([]);
  });

  it.each(['mithral-shirt', 'constructor', '__proto__'])(
    'an item called %s, which is taken off',
    (id) => {
      const { hero, notices } = open(saved(cleric).replaceAll('chain-mail', id));
      const { items, worn, openChoices } = fullSheetOf(hero);
      expect(items.filter(({ own }) => own).map(({ term }) => term.name)).toEqual([id]);
      expect([worn.armor, openChoices]).toEqual([undefined, []]);
      expect(notices).toEqual([expect.stringContaining(id)]);
    },
  );
});

describe('a character is refused, naming the field', () => {
  const feature = { id: 'own-1', name: 'Luck' };
  it.each([
    ['level', (hero) => (hero.level = 0)],
    ['level', (hero) => (hero.level = 21)],
    ['level', (hero) => (hero.level = 2.5)],
    ['class', (hero) => Object.assign(hero, { class: undefined, choices: {} })],
    ['character', (hero) => delete hero.character],
    ['hitpoints', (hero) => hero.hitpoints++],
    ['character.levels', (hero) => (hero.level = 2)],
    ['character.coins.gp', ({ character }) => (character.coins.gp = -1)],
    ['character.items[0].count', ({ character }) => (character.items[0].count = -1)],
    ['character.items[1].id', ({ character }) => character.items.unshift(character.items[0])],
    ['character.items', ({ character }) => (character.items = Array(301).fill(0))],
    ['character.worn.armor', ({ character }) => (character.worn.armor = 'plate-armor')],
    ['character.person.notes', ({ character }) => (character.person.notes = 'x'.repeat(10_001))],
    [
      'character.levels[3].picks.scores',
      ({ character }) => (character.levels[3].picks.scores = ['luck']),
    ],
    [
      'character.levels[1].picks.pact',
      ({ character }) => (character.levels[1].picks = { pact: ['x'] }),
    ],
    [
      'character.ownFeatures[0].name',
      ({ character }) => (character.ownFeatures = [{ ...feature, name: ' ' }]),
    ],
    ['character', ({ character }) => (character.ownFeatures = [feature, feature])],
  ])('%s', (field, change) => {
    expect(open(saved(cleric), change).error).toContain(`“heroes[0].${field}”`);
  });
});
