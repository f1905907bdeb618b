import { expect, test } from 'vitest';
import { TEXTS } from '../../../texts/index';
import { CLASS_ROWS } from '../../raid/defenders';
import { PERK_IDS } from '../../raid/perks';
import { describeAbility, describePerk, usesMight } from './describe';

test('an ability is worded from its row, with the hero’s own figures', () => {
  const paladin = { ...CLASS_ROWS.paladin, might: 2 };
  expect(describeAbility(TEXTS.en, paladin)).toMatch(
    /^Deals 5 to the target; on a kill, gives a shield of 2 to the neighbours\. Target: /,
  );
  expect(describeAbility(TEXTS.ru, paladin)).toMatch(
    /^Наносит 5 урона цели; если цель сражена, даёт соседям щит на 2\. Цель: /,
  );
});

test('every perk has a description in both languages', () => {
  for (const id of PERK_IDS) {
    expect(describePerk(TEXTS.en, id, 3), id).toMatch(/^[^а-я]{5,}\.$/);
    expect(describePerk(TEXTS.ru, id, 3), id).toMatch(/^[^a-z]{5,}\.$/);
  }
});

test('a perk and its holder make one sentence', () => {
  expect(describePerk(TEXTS.en, 'warHorn', 0, 'every defender')).toBe(
    'At the start, every defender gets privilege (next blow ×1.5).',
  );
  expect(describePerk(TEXTS.ru, 'wolfTooth', 0, 'каждый защитник')).toMatch(
    /^Сразив врага, каждый защитник возвращает \d+ HP себе\.$/,
  );
  expect(describePerk(TEXTS.en, 'veteran', 0, 'every raider')).toMatch(
    /^Every raider: \+\d+ HP, \+\d might\.$/,
  );
});

test('might is of use only where an ability or a perk counts it', () => {
  expect(usesMight({ ...CLASS_ROWS.paladin, perks: [] })).toBe(true);
  expect(usesMight({ ...CLASS_ROWS.wizard, perks: [] })).toBe(true);
  expect(usesMight({ ...CLASS_ROWS.warlock, perks: [] })).toBe(false);
  expect(usesMight({ ...CLASS_ROWS.warlock, perks: ['agony'] })).toBe(true);
});

test('stakes take health from a raider, and are not its price', () => {
  expect(describePerk(TEXTS.ru, 'stakes', 0)).toMatch(/^В начале боя теряет \d+ HP\.$/);
});
