import { expect, test } from 'vitest';
import { SPELLS } from '../../srd/spells';
import { attackLine } from './attacks';
import { explainFigure, figureName } from './figures';
import { loadCharacterTexts } from './index';
import { coinsText, priceText } from './measures';
import { spellFactsLine } from './spells';

const both = await Promise.all(['en', 'ru'].map(loadCharacterTexts));
const worded = (word, ...data) => both.map((t) => word(t, ...data).replaceAll('\u00a0', ' '));
const item = (id) => ({ kind: 'item', id });
const spell = (id) => ({ term: { kind: 'spell', id }, row: SPELLS[id] });

const armorClass = {
  id: 'armorClass',
  value: 18,
  parts: [
    { from: item('chain-mail'), value: 16 },
    { from: item('shield'), value: 2 },
  ],
};

test('a figure explains itself', () => {
  expect(worded(explainFigure, armorClass)).toEqual([
    '18 = chain mail 16 + shield 2',
    '18 = кольчуга 16 + щит 2',
  ]);
});

test('an overridden figure still says what the rules would give', () => {
  expect(explainFigure(both[0], { ...armorClass, value: 20, overridden: true })).toBe(
    '20, set by hand. By the rules: 18 = chain mail 16 + shield 2',
  );
});

test('a bonus has a sign, and names what gives it disadvantage', () => {
  const parts = [
    { from: { kind: 'rule', id: 'proficiency' }, value: 2 },
    { from: { kind: 'ability', id: 'dexterity' }, value: -1 },
  ];
  const stealth = { id: 'skill.stealth', value: 1, parts, disadvantage: item('chain-mail') };
  expect(explainFigure(both[0], stealth)).toBe(
    '+1 = proficiency 2 − Dexterity 1; disadvantage: Chain mail',
  );
});

test('a figure has a name, in the right case', () => {
  expect(worded(figureName, 'save.wisdom')).toEqual(['Wisdom save', 'Спасбросок Мудрости']);
  expect(worded(figureName, 'slots.3')).toEqual(['3rd-level slots', 'Ячейки 3-го уровня']);
  expect(worded(figureName, 'toHit.club', item('club'))[0]).toBe('To hit: Club');
});

test('an attack is one line', () => {
  const dagger = {
    term: item('dagger'),
    grip: 'offHand',
    toHit: { id: 'toHit.dagger', value: 1 },
    damage: { dice: '1d4', bonus: { value: -1 }, type: 'piercing' },
    reach: 5,
    range: [20, 60],
    properties: ['light', 'monk'],
  };
  expect(worded(attackLine, dagger)).toEqual([
    'Dagger (off hand): +1, 1d4−1 piercing, 5 ft, 20/60 ft; light',
    'Кинжал (второй рукой): +1, 1к4−1 колющий, 5 фт, 20/60 фт; лёгкое',
  ]);
});

test('a spell gives its time, range, components and duration', () => {
  expect(worded(spellFactsLine, spell('detect-magic'))).toEqual([
    'action, ritual · self (sphere 30 ft) · V, S · concentration, 10 minutes',
    'действие, ритуал · на себя (сфера 30 фт) · В, С · концентрация, 10 минут',
  ]);
});

test('no spell’s facts have a gap, or English in the Russian', () => {
  for (const id of Object.keys(SPELLS)) {
    const [english, russian] = worded(spellFactsLine, spell(id));
    expect(english, id).not.toMatch(/undefined|NaN/);
    expect(russian, id).not.toMatch(/[a-z]/i);
  }
});

test('coins go dearest first, and a price is in the coin that suits it', () => {
  expect(worded(coinsText, { cp: 3, sp: 0, gp: 15 })).toEqual(['15 gp, 3 cp', '15 зм, 3 мм']);
  expect([5000, 50, 2].map((cost) => worded(priceText, cost)[0])).toEqual([
    '50 gp',
    '5 sp',
    '2 cp',
  ]);
});
