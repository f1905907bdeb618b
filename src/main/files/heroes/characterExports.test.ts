import { describe, expect, it } from 'vitest';
import { built, edited } from '#engines/heroes/character/character.testing';
import { specificationRoll } from '#engines/heroes/heroes.testing';
import { fullSheetOf, newHero } from '#engines/heroes/index';
import { SRD_NOTICE } from '#shared/common/credits';
import { CLASS_IDS } from '#shared/heroes/classes';
import { loadCharacterTexts } from '#shared/heroes/texts/character/index';
import { nameOf, textOf } from '#shared/heroes/texts/character/terms';
import { archmage, NOTE_LINES, wordy } from './crowded.testing';
import { exportHeroes } from './exports';
import { printJobOf } from './printJob';

const [en, ru] = await Promise.all(['en', 'ru'].map(loadCharacterTexts));
const plain = newHero(specificationRoll());

/** Each row of a CSV, by its columns' names. */
function rowsOf(csv) {
  const rows = [[]];
  for (const [, quoted, bare, end] of csv
    .slice(1)
    .matchAll(/(?:"((?:[^"]|"")*)"|([^,\r]*))(,|\r\n)/gy)) {
    rows.at(-1).push(quoted?.replaceAll('""', '"') ?? bare);
    if (end !== ',') rows.push([]);
  }
  const [header, ...heroes] = rows.slice(0, -1);
  for (const cells of heroes) expect(cells).toHaveLength(header.length);
  return heroes.map((cells) => Object.fromEntries(header.map((name, at) => [name, cells[at]])));
}

describe.each(['text', 'markdown'])('a complete character as %s', (format) => {
  it.each([en, ru])('has every feature, spell, item and line of notes, in $language', (t) => {
    const hero = archmage();
    const text = exportHeroes(format, t, [hero]).replaceAll('\\', '');
    const { features, spells, items } = fullSheetOf(hero);
    for (const line of [...features, ...spells, ...items])
      expect(text).toContain(nameOf(t, line.term));
    for (const line of [...features, ...spells]) expect(text).toContain(textOf(t, line));
    for (const line of [...NOTE_LINES, hero.name, SRD_NOTICE]) expect(text).toContain(line);
  });

  it('has no English in the Russian, whatever the class', () => {
    const heroes = CLASS_IDS.map((id) =>
      built({ class: id, race: 'dragonborn', level: 17, seed: '1' }),
    );
    const text = exportHeroes(format, ru, heroes).replace(SRD_NOTICE, '');
    expect(text.replaceAll(ru.heroes.methods['4d6'], '').match(/.*[a-z].*/gi)).toBeNull();
  });

  it('marks an overridden figure, and says how the hero stands in play', () => {
    const hero = edited(built({ class: 'fighter' }), {
      kind: 'override',
      figure: 'speed',
      value: 45,
    });
    const play = { temporary: 4, conditions: ['prone'], spent: { 'second-wind': 1 } };
    const text = exportHeroes(format, en, [{ ...hero, character: { ...hero.character, play } }]);
    for (const words of [
      'Speed: 45*',
      '* set by hand',
      'Temporary: 4',
      'Prone',
      '(short rest): 0/1',
    ])
      expect(text.replaceAll('\\', '')).toContain(words);
  });
});

describe('the player’s own words', () => {
  const text = '=1+1\n<b>x</b> | y\n# one\n- two\n3. [three](http://a.b) www.a.b';
  const hero = wordy({ name: '<b>x</b> | y', text });

  it('are no markup in Markdown, and keep their lines', () => {
    const markdown = exportHeroes('markdown', en, [hero]);
    const lines = [
      '\\=1+1',
      '\\<b\\>x\\</b\\> \\| y',
      '\\# one',
      '\\- two',
      '3\\. \\[three\\](http\\://a.b) www\\.a.b',
    ];
    // The notes, an item, a spell and a feature.
    expect(markdown.split(lines.join('  \n  ')).length - 1).toBeGreaterThanOrEqual(4);
    expect(markdown).not.toMatch(/(?<!\\)[<[]|^\s*# /m);
  });

  it('keep their lines in text', () => {
    expect(exportHeroes('text', en, [hero])).toContain(
      `NOTES\n  ${text.replaceAll('\n', '\n    ')}`,
    );
  });

  it('stay in their cell of the CSV, and are no formula', () => {
    const [row] = rowsOf(exportHeroes('csv', en, [hero]));
    expect(row).toMatchObject({ name: hero.name, notes: `'${text}` });
    expect(row.ownEntries).toContain(`${hero.name}: ${text}`);
  });
});

describe('CSV', () => {
  it('has the figures of the hero’s level, and empty cells for a hero with none', () => {
    const cleric = built({ class: 'cleric', level: 5 });
    const sheet = fullSheetOf(cleric);
    const [first, second] = rowsOf(exportHeroes('csv', en, [plain, cleric]));
    expect(first).toMatchObject({ hitpoints: '6', level: '', spells: '' });
    expect(second).toMatchObject({
      level: '5',
      subclass: 'life',
      slots: 'L1 4; L2 3; L3 2',
      wisdom: String(sheet.abilities.wisdom.score.value),
      hitpoints: String(sheet.hitPoints.value),
      armorClass: String(sheet.armorClass.value),
    });
    expect(second.bonusSpells).toContain('bless; cure-wounds');
  });
});

it('refuses a printout that would be empty or too long', () => {
  const refusal = (printout, heroes) => printJobOf({ printout }, heroes).refusal?.code;
  expect(refusal('sheets', [])).toBe('heroes.noHero');
  expect(refusal('cards', [plain, built({ class: 'fighter' })])).toBe('heroes.noSpellsToPrint');
  expect(refusal('cards', Array(30).fill(archmage()))).toBe('heroes.tooManyCards');
  expect(refusal('party', Array(13).fill(plain))).toBe('heroes.partyFull');
  expect(refusal('party', Array(12).fill(plain))).toBeUndefined();
});
