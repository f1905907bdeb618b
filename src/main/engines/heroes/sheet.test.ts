import { describe, expect, it } from 'vitest';
import { ABILITIES } from '#shared/heroes/abilities';
import { BACKGROUND_IDS } from '#shared/heroes/backgrounds';
import { CLASS_IDS } from '#shared/heroes/classes';
import { RACE_IDS } from '#shared/heroes/races';
import { openChoices } from './choices';
import { editHero, giveAnotherName } from './hero';
import { heroOf, must, scoresOf } from './heroes.testing';
import { checkName, drawName } from './names';
import { recruit } from './party';
import { sheetOf } from './sheet';

const TENS = [10, 10, 10, 10, 10, 10];
const sheetFor = (scores, edit) => sheetOf(heroOf(scores, edit));
const trained = (sheet) => sheet.skills.filter((skill) => skill.proficient).map(({ id }) => id);

describe('a race', () => {
  it.each([
    ['dwarf', [10, 10, 12, 10, 10, 10], 25, 'medium', []],
    ['hill-dwarf', [10, 10, 12, 10, 11, 10], 25, 'medium', []],
    ['elf', [10, 12, 10, 10, 10, 10], 30, 'medium', ['perception']],
    ['high-elf', [10, 12, 10, 11, 10, 10], 30, 'medium', ['perception']],
    ['halfling', [10, 12, 10, 10, 10, 10], 25, 'small', []],
    ['lightfoot-halfling', [10, 12, 10, 10, 10, 11], 25, 'small', []],
    ['human', [11, 11, 11, 11, 11, 11], 30, 'medium', []],
    ['dragonborn', [12, 10, 10, 10, 10, 11], 30, 'medium', []],
    ['gnome', [10, 10, 10, 12, 10, 10], 25, 'small', []],
    ['rock-gnome', [10, 10, 11, 12, 10, 10], 25, 'small', []],
    ['half-elf', [11, 11, 10, 10, 10, 12], 30, 'medium', ['acrobatics', 'athletics']],
    ['half-orc', [12, 10, 11, 10, 10, 10], 30, 'medium', ['intimidation']],
    ['tiefling', [10, 10, 10, 11, 10, 12], 30, 'medium', []],
  ])('%s gives its scores, speed, size and skills', (race, ...expected) => {
    const sheet = sheetFor(TENS, { race });
    expect([scoresOf(sheet), sheet.speed, sheet.size, trained(sheet)]).toEqual(expected);
  });

  it('with no class leaves the specification’s hit points', () => {
    expect(sheetFor(TENS, { race: 'hill-dwarf' }).hitpoints).toBe(11);
  });
});

describe('a class', () => {
  it.each([
    ['barbarian', 12, 'strength constitution', 2],
    ['bard', 8, 'dexterity charisma', 3],
    ['cleric', 8, 'wisdom charisma', 2],
    ['druid', 8, 'intelligence wisdom', 2],
    ['fighter', 10, 'strength constitution', 2],
    ['monk', 8, 'strength dexterity', 2],
    ['paladin', 10, 'wisdom charisma', 2],
    ['ranger', 10, 'strength dexterity', 3],
    ['rogue', 8, 'dexterity intelligence', 4],
    ['sorcerer', 6, 'constitution charisma', 2],
    ['warlock', 8, 'wisdom charisma', 2],
    ['wizard', 6, 'intelligence wisdom', 2],
  ])('%s gives its hit die, saving throws and skills', (id, ...expected) => {
    const sheet = sheetFor(TENS, { class: id });
    const saves = Object.keys(sheet.abilities).filter(
      (ability) => sheet.abilities[ability].savingThrow === 2,
    );
    expect([sheet.hitpoints, saves.join(' '), trained(sheet).length]).toEqual(expected);
  });

  it.each([
    ['barbarian', 'animal-handling athletics intimidation nature perception survival'],
    ['cleric', 'history insight medicine persuasion religion'],
    ['druid', 'animal-handling arcana insight medicine nature perception religion survival'],
    [
      'fighter',
      'acrobatics animal-handling athletics history insight intimidation perception survival',
    ],
    ['monk', 'acrobatics athletics history insight religion stealth'],
    ['paladin', 'athletics insight intimidation medicine persuasion religion'],
    [
      'ranger',
      'animal-handling athletics insight investigation nature perception stealth survival',
    ],
    [
      'rogue',
      'acrobatics athletics deception insight intimidation investigation perception performance persuasion sleight-of-hand stealth',
    ],
    ['sorcerer', 'arcana deception insight intimidation persuasion religion'],
    ['warlock', 'arcana deception history intimidation investigation nature religion'],
    ['wizard', 'arcana history insight investigation medicine religion'],
  ])('%s chooses among its own skills', (id, skills) => {
    const [{ options }] = openChoices(heroOf(TENS, { class: id }));
    expect([...new Set(options.flat())].sort().join(' ')).toBe(skills);
  });

  it('gives a hill dwarf druid with a rolled constitution of 14 twelve hit points', () => {
    const scores = [10, 10, 14, 10, 10, 10];
    expect(sheetFor(scores, { race: 'hill-dwarf', class: 'druid' }).hitpoints).toBe(12);
    expect(sheetFor(scores, { race: 'dwarf', class: 'druid' }).hitpoints).toBe(11);
  });

  it.each([
    ['fighter', [10, 14, 16, 10, 18, 10], 12],
    ['barbarian', [10, 14, 16, 10, 18, 10], 15],
    ['monk', [10, 14, 16, 10, 18, 10], 16],
    ['monk', [10, 14, 16, 10, 6, 10], 12],
    ['wizard', [10, 7, 16, 10, 18, 10], 8],
  ])('%s with %j has an armour class of %i', (id, scores, armorClass) => {
    expect(sheetFor(scores, { class: id }).armorClass).toBe(armorClass);
  });
});

describe('checks', () => {
  it.each([
    ['strength', 'athletics'],
    ['dexterity', 'acrobatics sleight-of-hand stealth'],
    ['intelligence', 'arcana history investigation nature religion'],
    ['wisdom', 'animal-handling insight medicine perception survival'],
    ['charisma', 'deception intimidation performance persuasion'],
  ])('of %s are its own skills', (ability, skills) => {
    const sheet = sheetFor(
      ABILITIES.map((each) => (each === ability ? 18 : 10)),
      {},
    );
    expect(sheet.skills.flatMap(({ id, bonus }) => (bonus === 4 ? id : [])).join(' ')).toBe(skills);
  });

  it('add the proficiency bonus only where the hero is proficient', () => {
    const sheet = sheetFor([8, 14, 10, 13, 15, 10], { race: 'elf', background: 'acolyte' });
    const bonuses = Object.fromEntries(sheet.skills.map(({ id, bonus }) => [id, bonus]));
    expect(bonuses).toMatchObject({
      athletics: -1,
      stealth: 3,
      arcana: 1,
      religion: 3,
      insight: 4,
      medicine: 2,
    });
    expect(sheet).toMatchObject({ initiative: 3, passivePerception: 14, proficiencyBonus: 2 });
    expect(sheetFor([8, 14, 10, 13, 15, 10], {}).passivePerception).toBe(12);
  });
});

describe('choices', () => {
  it('are complete and never give a skill twice, for every race, class and background', () => {
    for (const race of RACE_IDS) {
      for (const id of CLASS_IDS) {
        for (const background of BACKGROUND_IDS) {
          const count = (edit) => trained(sheetFor(TENS, edit)).length;
          expect(count({ race, class: id, background })).toBe(
            count({ race }) + count({ class: id }) + 2,
          );
        }
      }
    }
  });

  it('are made for the class or, with none, for the highest scores', () => {
    expect(heroOf([18, 8, 10, 10, 10, 10], { class: 'rogue' }).choices.classSkills).toEqual([
      'acrobatics',
      'sleight-of-hand',
      'stealth',
      'investigation',
    ]);
    expect(heroOf([8, 9, 10, 17, 15, 18], { race: 'half-elf' }).choices.bonuses).toEqual([
      'intelligence',
      'wisdom',
    ]);
  });

  it('are the player’s to change, and last while they are on offer', () => {
    const fighter = heroOf(TENS, {
      class: 'fighter',
      choices: { classSkills: ['history', 'survival'] },
    });
    expect(must(editHero(fighter, { class: 'wizard' })).choices.classSkills).toEqual([
      'history',
      'arcana',
    ]);
    expect(must(editHero(fighter, { class: null })).choices).toEqual({});
  });

  it('shrink with the offer', () => {
    expect(
      must(editHero(heroOf(TENS, { class: 'rogue' }), { class: 'bard' })).choices.classSkills,
    ).toHaveLength(3);
  });

  it.each([
    ['an ability in place of a skill', { classSkills: ['strength', 'history'] }],
    ['had from the background', { classSkills: ['religion', 'history'] }],
    ['taken twice', { classSkills: ['history', 'history'] }],
    ['one too many', { classSkills: ['history', 'medicine', 'persuasion'] }],
    ['a half-elf’s second bonus to charisma', { bonuses: ['charisma', 'wisdom'] }],
  ])('are refused when %s', (_, choices) => {
    const hero = heroOf(TENS, { race: 'half-elf', class: 'cleric', background: 'acolyte' });
    expect(editHero(hero, { choices }).refusal.code).toBe('heroes.badChoice');
  });

  it('offer nothing that the hero has from elsewhere', () => {
    expect(openChoices(heroOf(TENS, { class: 'cleric' }))).toEqual([
      {
        kind: 'classSkills',
        picked: ['insight', 'medicine'],
        options: [
          ['history', 'insight', 'persuasion', 'religion'],
          ['history', 'medicine', 'persuasion', 'religion'],
        ],
      },
    ]);
  });
});

describe('a class skill that the hero has from elsewhere', () => {
  const acolyte = heroOf(TENS, { class: 'cleric', background: 'acolyte' });
  const choose = (hero, ...classSkills) => editHero(hero, { choices: { classSkills } });

  it('is replaced from the class’s list, until the player takes any other skill', () => {
    expect(acolyte.choices.classSkills).toEqual(['medicine', 'persuasion']);
    expect(openChoices(acolyte)[0].options[0]).toHaveLength(15);
    expect(trained(sheetOf(must(choose(acolyte, 'stealth', 'arcana'))))).toEqual([
      'arcana',
      'insight',
      'religion',
      'stealth',
    ]);
  });

  it('frees one pick, and no more', () => {
    const elf = must(choose(heroOf(TENS, { race: 'elf', class: 'fighter' }), 'stealth', 'history'));
    const [first, second] = openChoices(elf)[0].options;
    expect([first.includes('arcana'), second.includes('arcana')]).toEqual([true, false]);
    expect(choose(elf, 'stealth', 'arcana').refusal.code).toBe('heroes.badChoice');
    expect(choose(heroOf(TENS, { class: 'cleric' }), 'stealth', 'history').ok).toBe(false);
  });

  it('takes its replacement away when it goes, or the class does', () => {
    const stealthy = must(choose(acolyte, 'stealth', 'history'));
    const after = (edit) => must(editHero(stealthy, edit)).choices.classSkills;
    expect(after({ name: 'Ann' })).toEqual(['stealth', 'history']);
    expect(after({ background: null })).toEqual(['history', 'insight']);
    expect(after({ class: 'wizard' })).toEqual(['history', 'arcana']);
  });
});

describe('names', () => {
  it('are spelled in both alphabets, for every race', () => {
    for (const race of RACE_IDS) {
      const names = Array.from({ length: 200 }, (_, seed) => drawName(String(seed), race));
      for (const { en, ru } of names)
        expect(`${en} ${ru}`).toMatch(/^([A-Z][a-z]+ ){2}[А-Я][а-яё]+ [А-Я][а-яё]+$/);
      expect(new Set(names.map(({ en }) => en)).size).toBeGreaterThan(170);
    }
  });

  it('follow the race, unless the player typed one', () => {
    expect(heroOf(TENS, { race: 'half-orc' }).name).not.toEqual(heroOf(TENS, { race: 'elf' }).name);
    expect(must(editHero(heroOf(TENS, { name: 'Ann' }), { race: 'elf' })).name).toBe('Ann');
  });

  it('are tidied into one line', () => {
    expect(must(checkName('  Е\u0308жик\n\tв \u0007тумане '))).toBe('Ёжик в тумане');
  });

  it('have 1 to 120 characters', () => {
    expect(checkName('🐉'.repeat(120)).ok).toBe(true);
    expect(checkName('a'.repeat(121)).refusal).toEqual({
      code: 'heroes.longName',
      details: { length: 121, max: 120 },
    });
    expect(editHero(heroOf(TENS), { name: ' ' }).refusal.code).toBe('heroes.emptyName');
  });

  it.each(['\u200b', ' \u200d\u2060 ', '\u00ad', '\u3164', '\u2800', '\u0301', '\ufe0f'])(
    'are not %j, which shows nothing',
    (name) => expect(checkName(name).refusal.code).toBe('heroes.emptyName'),
  );

  it('keep the joiners inside them', () => {
    expect(must(checkName('🧙\u200d♀\ufe0f'))).toBe('🧙\u200d♀\ufe0f');
  });

  it('outlast a change of race, once picked by the player or met in a party', () => {
    const picked = must(giveAnotherName(heroOf(TENS, { race: 'elf' }), 'x'));
    const [member] = must(recruit({ seed: 'tavern', method: '4d6', size: 1 }, {}, []));
    expect(picked.name).toEqual(drawName('x', 'elf'));
    for (const hero of [picked, member]) {
      expect(must(editHero(hero, { race: 'gnome' })).name).toEqual(hero.name);
    }
  });

  it('of a custom background wait, unseen, while the hero has another', () => {
    const sailor = heroOf(TENS, { background: 'custom', backgroundName: 'Sailor' });
    const acolyte = must(editHero(sailor, { background: 'acolyte' }));
    const again = must(editHero(acolyte, { background: 'custom' }));
    expect([acolyte, again].map((hero) => sheetOf(hero).backgroundName)).toEqual([
      undefined,
      'Sailor',
    ]);
  });
});
