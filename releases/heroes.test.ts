// The heroes' tables grow here as a later release's would, with the new rows put first.
import { expect, test, vi } from 'vitest';
import { classesByFit } from '#engines/heroes/advice';
import { newHero } from '#engines/heroes/hero';
import { drawAnyName } from '#engines/heroes/names';
import { seededRoll } from '#engines/heroes/scores';
import { sheetOf } from '#engines/heroes/sheet';
import { answersOf } from './probes.testing';

vi.mock('#shared/heroes/races', async (original) => {
  const { RACES: old } = await original();
  const RACES = { giant: { ...old.human, speed: 40, names: 'giantish' }, ...old };
  return { RACES, RACE_IDS: Object.keys(RACES) };
});

vi.mock('#shared/heroes/classes', async (original) => {
  const { CLASSES: old, ROLES } = await original();
  const CLASSES = { artificer: old.wizard, ...old };
  return { CLASSES, CLASS_IDS: Object.keys(CLASSES), ROLES };
});

vi.mock('#shared/heroes/srd/features', async (original) => {
  const tables = await original();
  return {
    ...tables,
    CLASS_RULES: { artificer: tables.CLASS_RULES.wizard, ...tables.CLASS_RULES },
  };
});

vi.mock('#shared/heroes/syllables', async (original) => {
  const { SYLLABLES: old } = await original();
  const giantish = ['Hrum/Хрум', 'gar/гар', 'Cloud/Туче', 'foot/ног'];
  const elven = old.elven.map((row) => `${row} new/нов`);
  return { SYLLABLES: { giantish, ...old, elven } };
});

test('a new race, class, style of name and syllable are in play', () => {
  const hero = newHero(seededRoll('42', '4d6'), { race: 'giant', class: 'artificer' });
  expect(sheetOf(hero)).toMatchObject({ name: { en: 'Hrumgar Cloudfoot' }, speed: 40, hitDie: 6 });
  expect(
    classesByFit({
      intelligence: 18,
      constitution: 9,
      dexterity: 9,
      strength: 3,
      wisdom: 3,
      charisma: 3,
    })[0],
  ).toBe('artificer');
  const otherNames = Array.from({ length: 200 }, (_, seed) => drawAnyName(`${seed}`).en).join();
  expect(otherNames).toContain('Hrumgar');
  expect(otherNames).toContain('new');
});

test.each(['plain heroes and their names', 'heroes of a race and a class', 'parties'])(
  'and released seeds still give the same %s',
  (probe) => {
    const { today, released } = answersOf(probe);
    expect(today).toEqual(released);
  },
);
