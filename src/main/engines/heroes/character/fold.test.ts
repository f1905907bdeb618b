import { describe, expect, it } from 'vitest';
import { formula } from '#shared/heroes/character/formula';
import { CLASS_IDS } from '#shared/heroes/classes';
import { sum } from '#shared/lists';
import { built, edited, sheetAfter, wearing } from './character.testing';
import { fullSheetOf } from './fold';
import { spellRollsAt } from './spellRolls';

const armorClass = (hero, worn) => fullSheetOf(wearing(hero, worn)).armorClass.value;
const pick = (level, key, ...picks) => ({ kind: 'pick', level, key, picks });
const spell = (hero, id) => fullSheetOf(hero).spells.find(({ term }) => term.id === id);

function blow(hero, id) {
  const { toHit, damage } = fullSheetOf(hero).attacks.find((attack) => attack.id === id);
  return `${toHit.value} for ${formula(damage.dice, damage.bonus.value)}`;
}

function fighter(style, scores, worn) {
  const choice = pick(1, 'fighter-fighting-style', `fighter-fighting-style-${style}`);
  return wearing(edited(built({ class: 'fighter', scores }), choice), worn);
}

describe('armour class', () => {
  it('is 16 in chain mail with Dexterity 8', () => {
    const cleric = built({ class: 'cleric', scores: { dexterity: 8 } });
    expect(armorClass(cleric, { armor: 'chain-mail' })).toBe(16);
  });

  it('is a monk’s 15, or 14 with a shield', () => {
    const monk = built({ class: 'monk', scores: { dexterity: 14, wisdom: 16 } });
    expect([armorClass(monk, {}), armorClass(monk, { shield: 'shield' })]).toEqual([15, 14]);
  });

  it('is a barbarian’s 17 with a shield alone, and in half plate alone', () => {
    const barbarian = built({ class: 'barbarian', scores: { dexterity: 14, constitution: 16 } });
    expect(armorClass(barbarian, { shield: 'shield' })).toBe(17);
    expect(armorClass(barbarian, { armor: 'half-plate-armor' })).toBe(17);
  });

  it('explains itself', () => {
    const { parts } = fullSheetOf(
      fighter('defense', {}, { armor: 'chain-mail', shield: 'shield' }),
    ).armorClass;
    expect(Object.fromEntries(parts.map(({ from, value }) => [from.id, value]))).toEqual({
      'chain-mail': 16,
      shield: 2,
      'fighter-fighting-style-defense': 1,
    });
  });
});

it('in plate with Strength 14, a human moves 20 feet and a dwarf 25', () => {
  const speed = (race) => {
    const hero = built({ class: 'fighter', race, scores: { strength: 14 } });
    return fullSheetOf(wearing(hero, { armor: 'plate-armor' })).speed.value;
  };
  expect([speed('human'), speed('dwarf')]).toEqual([20, 25]);
});

describe('an attack', () => {
  const scimitars = { mainHand: 'scimitar', offHand: 'scimitar' };

  it('with the off hand adds no modifier, unless by the style', () => {
    const plain = fighter('dueling', { dexterity: 16 }, scimitars);
    expect([blow(plain, 'scimitar'), blow(plain, 'scimitar/offHand')]).toEqual([
      '5 for 1d6+3',
      '5 for 1d6',
    ]);
    const styled = fighter('two-weapon-fighting', { dexterity: 16 }, scimitars);
    expect(blow(styled, 'scimitar/offHand')).toBe('5 for 1d6+3');
  });

  it('with the off hand always counts a negative modifier', () => {
    const weak = fighter('defense', { strength: 8, dexterity: 8 }, scimitars);
    expect(blow(weak, 'scimitar/offHand')).toBe('1 for 1d6-1');
  });

  it.each([[undefined], ['shield']])('gains by dueling in one hand only (%s)', (shield) => {
    const hero = fighter(
      'dueling',
      { strength: 16 },
      { mainHand: 'longsword', ...(shield && { shield }) },
    );
    expect([blow(hero, 'longsword'), blow(hero, 'longsword/twoHands')]).toEqual([
      '5 for 1d8+5',
      '5 for 1d10+3',
    ]);
  });

  it('of a monk uses Dexterity with a quarterstaff, but not in armour', () => {
    const monk = built({ class: 'monk', level: 4, scores: { dexterity: 18 } });
    expect(blow(wearing(monk, { mainHand: 'quarterstaff' }), 'quarterstaff')).toBe('6 for 1d6+4');
    const armored = wearing(monk, { mainHand: 'quarterstaff', armor: 'leather-armor' });
    expect(blow(armored, 'quarterstaff')).toBe('2 for 1d6');
  });

  it('lacks the proficiency bonus with a weapon that the hero is not trained in', () => {
    const wizard = wearing(built({ class: 'wizard', scores: {} }), { mainHand: 'greataxe' });
    expect(blow(wizard, 'greataxe')).toBe('0 for 1d12');
  });
});

it('with Dexterity 14, initiative is a champion’s +4 at level 7 and a bard’s +3 at level 5', () => {
  const initiative = (id, level) =>
    fullSheetOf(built({ class: id, level, scores: { dexterity: 14 } })).initiative.value;
  expect([initiative('fighter', 7), initiative('bard', 5)]).toEqual([4, 3]);
});

describe('spells', () => {
  it('a paladin has no slots at level 1, three at 3, and four and two at 5', () => {
    const slots = (level) =>
      fullSheetOf(built({ class: 'paladin', level })).spellcasting?.slots.map(
        ({ max }) => max.value,
      );
    expect([1, 3, 5].map(slots)).toEqual([undefined, [3], [4, 2]]);
  });

  it('a life cleric with Wisdom 14 prepares three, and bless and cure wounds besides', () => {
    const { spells } = fullSheetOf(built({ class: 'cleric', scores: { wisdom: 14 } }));
    const of = (wanted) =>
      spells.filter(({ status }) => status === wanted).map(({ term }) => term.id);
    expect(of('prepared')).toHaveLength(3);
    expect(of('bonus')).toEqual(['bless', 'cure-wounds']);
  });

  it('fire bolt gains a die at levels 5, 11 and 17', () => {
    const dice = (level) => spell(built({ class: 'wizard', level }), 'fire-bolt').rolls[0].dice;
    expect([4, 5, 11, 17].map(dice)).toEqual(['1d10', '2d10', '3d10', '4d10']);
  });

  it('eldritch blast gains beams, and each is agonizing', () => {
    const warlock = built({ class: 'warlock', level: 5, scores: { charisma: 16 } });
    expect(spell(warlock, 'eldritch-blast')).toMatchObject({
      shots: 2,
      rolls: [{ dice: '1d10', bonus: 3 }],
    });
    expect(spell(warlock, 'fireball').ways).toEqual([3]);
    expect(spell(warlock, 'hellish-rebuke').rolls[0].dice).toBe('4d10');
  });

  it('a higher slot heals more, and more still for a disciple of life', () => {
    const cleric = built({ class: 'cleric', level: 5, scores: { wisdom: 16 } });
    expect(spellRollsAt(cleric, 'cure-wounds', 3).rolls).toMatchObject([
      { kind: 'healing', dice: '3d8', bonus: 8 },
    ]);
  });

  it('a tiefling’s rebuke takes Charisma and no slot, once a day', () => {
    const wizard = built({ class: 'wizard', race: 'tiefling', level: 3, scores: { charisma: 18 } });
    const rebuke = spell(wizard, 'hellish-rebuke');
    expect(rebuke).toMatchObject({
      ways: ['free'],
      save: { difficulty: 14 },
      rolls: [{ dice: '3d10' }],
    });
    const play = { spent: { [rebuke.resource]: 1 } };
    expect(
      spell({ ...wizard, character: { ...wizard.character, play } }, 'hellish-rebuke').ways,
    ).toEqual([]);
  });

  it('a wizard casts a ritual from the book without preparing it', () => {
    expect(spell(built({ class: 'wizard' }), 'detect-magic')).toMatchObject({
      status: 'unprepared',
      ways: ['ritual'],
    });
  });
});

describe('hit points', () => {
  const sorcerer = (race) =>
    built({ class: 'sorcerer', race, level: 5, scores: { constitution: 14 } });

  it('are 37 for a draconic sorcerer of level 5 with Constitution 14, and 42 for a hill dwarf', () => {
    expect(
      ['human', 'hill-dwarf'].map((race) => fullSheetOf(sorcerer(race)).hitPoints.value),
    ).toEqual([37, 42]);
  });

  it('rise for every level when Constitution is raised later', () => {
    expect(
      sheetAfter(sorcerer('human'), pick(4, 'scores', 'constitution', 'constitution')).hitPoints
        .value,
    ).toBe(42);
  });

  it('when rolled, stay the same for the levels already gained', () => {
    const rolled = edited(sorcerer('human'), { kind: 'hitPoints', rolled: true });
    const { gains } = sheetAfter(rolled, { kind: 'level', level: 20 }).hitDice;
    expect(gains.slice(0, 5)).toEqual(fullSheetOf(rolled).hitDice.gains);
    expect(gains[0]).toBe(6);
    expect(new Set(gains).size).toBeGreaterThan(3);
    expect(gains.every((gain) => gain >= 1 && gain <= 6)).toBe(true);
  });
});

it('a feature’s next version takes its place and its resource', () => {
  const { features, resources } = fullSheetOf(built({ class: 'fighter', level: 17 }));
  expect(features.filter(({ term }) => term.id.startsWith('action-surge'))).toHaveLength(1);
  expect(resources.find(({ id }) => id === 'action-surge-1-use')).toMatchObject({
    left: 2,
    rest: 'short',
  });
});

it.each(CLASS_IDS)('every figure of a %s is the sum of its parts, and can be overridden', (id) => {
  const figuresIn = (value) =>
    typeof value !== 'object' || !value
      ? []
      : 'parts' in value && 'value' in value
        ? [value]
        : Object.values(value).flatMap(figuresIn);
  const hero = built({ class: id, race: 'dragonborn', level: 14 });
  const figures = figuresIn(fullSheetOf(hero));
  expect(figures.length).toBeGreaterThan(45);
  for (const { value, parts } of figures) expect(value).toBe(sum(parts.map((part) => part.value)));

  const overrides = Object.fromEntries(figures.map((figure) => [figure.id, 7]));
  const sheet = fullSheetOf({ ...hero, character: { ...hero.character, overrides } });
  expect(figuresIn(sheet).filter(({ value, overridden }) => value !== 7 || !overridden)).toEqual(
    [],
  );
  expect(sheet.overridden.toSorted()).toEqual(Object.keys(overrides).sort());
});
