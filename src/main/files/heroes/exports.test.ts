import { describe, expect, it } from 'vitest';
import { editHero, newHero } from '#engines/heroes/hero';
import { heroOf, must, specificationRoll } from '#engines/heroes/heroes.testing';
import { seededRoll } from '#engines/heroes/scores';
import { SRD_NOTICE } from '#shared/common/credits';
import { TEXTS } from '#shared/texts/index';
import { toFileText } from '../format';
import { exportHeroes } from './exports';
import { heroesFormat } from './format';

const written = (format, language, heroes, options) =>
  exportHeroes(format, TEXTS[language], heroes, options);

const druid = (edit = {}) =>
  must(
    editHero(newHero(seededRoll('42', '4d6')), {
      name: 'Ann',
      race: 'hill-dwarf',
      class: 'druid',
      background: 'acolyte',
      ...edit,
    }),
  );

describe('text', () => {
  it('shows every die, with the dropped one in brackets', () => {
    expect(written('text', 'en', [newHero(specificationRoll())])).toMatchInlineSnapshot(`
      "Willy Lightwit
        Strength      14  +2   5 3 (1) 6
        Dexterity     11  +0   3 (2) 5 3
        Constitution   3  −4   (1) 1 1 1
        Intelligence  14  +2   2 (1) 6 6
        Wisdom        12  +1   (3) 5 3 4
        Charisma      18  +4   (6) 6 6 6
      Hit points: 6 · Armour class: 10 · Initiative: +0
      Proficiency bonus: +2 · Passive Perception: 11
      Total 72, better than 38% of rolls
      Real dice
      "
    `);
  });

  it('shows a whole character in Russian', () => {
    expect(written('text', 'ru', [druid()]).replaceAll('\u00a0', ' ')).toMatchInlineSnapshot(`
      "Ann — Холмовой дварф · Друид · Предыстория: Прислужник
        Сила          10  +0   2 (1) 4 4
        Ловкость      15  +2   (2) 6 6 3
        Телосложение  16  +3   3 6 5 (2)
        Интеллект      9  −1   (2) 4 3 2
        Мудрость      15  +2   5 6 3 (2)
        Харизма       13  +1   4 4 5 (2)
      Хитпоинты: 12 · Класс доспеха: 12 · Инициатива: +2
      Скорость: 25 фт · Бонус мастерства: +2 · Пассивное восприятие: 12
      Спасброски: Интеллект +1, Мудрость +4
      Навыки: Медицина +4, Проницательность +4, Религия +1, Уход за животными +4
      Сумма 75, лучше, чем 55 % бросков
      4d6 без меньшего · сид «42»
      "
    `);
  });

  it('never calls a hero better than 100% of rolls', () => {
    expect(written('text', 'en', [heroOf(Array(6).fill(18))])).toContain('better than 99%');
  });

  it('keeps a seed on its line', () => {
    expect(written('text', 'en', [newHero(seededRoll('a\nb', '4d6'))])).toContain('seed “a\\x0ab”');
  });
});

describe('Markdown', () => {
  it('has a table of the dice, and the SRD’s notice', () => {
    const markdown = written('markdown', 'en', [druid()]);
    expect(markdown).toContain('| Ability | Score | Modifier | Dice |\n| --- |');
    expect(markdown).toContain('| Constitution | 16 | +3 | 3 6 5 ~~2~~ |\n');
    expect(markdown).toContain(SRD_NOTICE);
  });

  it.each([
    ['Торин, "Дуб"', 'Торин, "Дуб"'],
    ['=1+1', '\\=1\\+1'],
    ['<b>x</b> | y', '\\<b\\>x\\</b\\> \\| y'],
    ['*a* [b](c) &amp; \\ #', '\\*a\\* \\[b\\]\\(c\\) \\&amp; \\\\ \\#'],
  ])('keeps %s as plain text, in a name, a background or a seed', (text, escaped) => {
    const hero = {
      ...druid({ name: text, background: 'custom', backgroundName: text }),
      roll: seededRoll(text, '4d6'),
    };
    const markdown = written('markdown', 'en', [hero]);
    for (const line of [`## ${escaped}\n`, `Background: ${escaped}\n`, `seed “${escaped}”`])
      expect(markdown).toContain(line);
  });
});

describe('CSV', () => {
  it('for a Russian spreadsheet has semicolons, and a seed that is no date', () => {
    const hero = { ...druid(), roll: seededRoll('7/2', '4d6') };
    const [head, row] = written('csv', 'ru', [hero], { spreadsheet: 'ru' }).split('\r\n');
    expect(head).toContain('name;race;class;');
    expect(row).toMatch(/^Ann;hill-dwarf;.*;4d6;"=""7\/2"{3};/);
  });

  it('has a row for each hero, after the mark that tells Excel of UTF-8', () => {
    expect(written('csv', 'ru', [druid()]).split('\r\n')).toEqual([
      '\ufeffname,race,class,background,strength,dexterity,constitution,intelligence,wisdom,charisma,hitpoints,armorClass,initiative,speed,passivePerception,skills,method,seed,dice',
      'Ann,hill-dwarf,druid,acolyte,10,15,16,9,15,13,12,12,2,25,12,animal-handling insight medicine religion,4d6,42,"2,1,4,4 2,6,6,3 3,6,5,2 2,4,3,2 5,6,3,2 4,4,5,2"',
      '',
    ]);
  });

  it.each([
    ['Торин, "Дуб"', '"Торин, ""Дуб"""'],
    ['=1+1', "'=1+1"],
    ['<b>x</b> | y', '<b>x</b> | y'],
  ])('keeps the name %s as plain text', (name, cell) => {
    expect(written('csv', 'en', [druid({ name })])).toContain(`\r\n${cell},hill-dwarf,`);
  });
});

describe('JSON', () => {
  it('is the same in both languages', () => {
    const heroes = [newHero(seededRoll('42', '4d6'), { race: 'elf', class: 'bard' })];
    expect(written('json', 'ru', heroes)).toBe(written('json', 'en', heroes));
  });
});

describe.each([1, 100, 101, 250])('a list of %i', (count) => {
  const heroes = Array.from({ length: count }, (_, index) =>
    newHero(seededRoll(`[\n${index}`, '4d6')),
  );

  it('as JSON is the very file that the window saves', () => {
    for (const houseRules of [{}, { minTotal: 70, atLeast: { count: 2, score: 15 } }]) {
      expect(written('json', 'en', heroes, { houseRules })).toBe(
        must(toFileText(heroesFormat, { heroes, houseRules })),
      );
    }
  });

  it('has each hero once, and one heading row', () => {
    expect(written('text', 'en', heroes).split('\n\n')).toHaveLength(count);
    expect(written('markdown', 'en', heroes).match(/(^|\n\n)## /g)).toHaveLength(count);
    expect(written('csv', 'en', heroes).match(/\r\n/g)).toHaveLength(count + 1);
    expect(written('csv', 'en', heroes).lastIndexOf('\ufeff')).toBe(0);
  });
});
