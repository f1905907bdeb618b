import { describe, expect, it } from 'vitest';
import { SPELLS } from '../../../srd/spells';
import { srdEn } from '../en';
import { diceOf, figuresOf, savesOf } from '../figures.testing';
import { srdRu } from '../ru';

const unique = (list) => [...new Set(list)].sort();

function amountsOf({ damage = [], otherDamage = [], healing, pool }) {
  return [...damage, ...otherDamage, healing, pool].filter(Boolean);
}

/** Every handful of dice in a row: at first, for each higher slot, and as a cantrip grows. */
function diceInRow(row) {
  const handfuls = amountsOf(row).flatMap(({ dice, perSlot }) => {
    if (!dice) return [];
    const grown = row.growth === 'dice' ? [2, 3, 4] : [];
    return [dice[0], perSlot?.dice, ...grown].filter(Boolean).map((count) => [count, dice[1]]);
  });
  return unique([...handfuls, ...(row.otherDice ?? [])].map((dice) => dice.join('d')));
}

/** Saves that a spell makes easier or harder, and does not call for. */
const SWAYED_SAVES = {
  'enlarge-reduce': ['strength'],
  'beacon-of-hope': ['wisdom'],
  'gaseous-form': ['strength', 'dexterity', 'constitution'],
  haste: ['dexterity'],
  slow: ['dexterity'],
  'heroes-feast': ['wisdom'],
  'irresistible-dance': ['dexterity'],
};

const FEET_IN_A_MILE = 5280;

const scales = (row) =>
  Boolean(row.higherSlot) ||
  [...amountsOf(row), row.area, row.targets, row.shots].some((part) => part?.perSlot);

describe.each([
  ['English', srdEn, { higher: /Higher slots/, half: /half/i, attack: /spell attack/i }],
  ['Russian', srdRu, { higher: /Ячейка выше/, half: /половин|вдвое/, attack: /атак/i }],
])('spells in %s', (_language, { spells }, says) => {
  const each = (check) =>
    Object.entries(SPELLS).forEach(([id, row]) => check(spells[id].summary, row, id));

  it('give the dice of the table, and no others', () => {
    each((text, row, id) => expect.soft(unique(diceOf(text)), id).toEqual(diceInRow(row)));
  });

  it('name the saves of the table, and no others', () => {
    each((text, { save, otherSaves = [] }, id) => {
      const saves = [save?.ability ?? [], otherSaves, SWAYED_SAVES[id] ?? []].flat();
      expect.soft(savesOf(text).sort(), id).toEqual(unique(saves));
      if (save?.success === 'half') expect.soft(text, id).toMatch(says.half);
    });
  });

  it('give the fixed amounts, the area and the attack', () => {
    each((text, row, id) => {
      const amounts = amountsOf(row).flatMap(({ flat, perSlot }) => [flat, perSlot?.flat]);
      const size = row.area?.feet === FEET_IN_A_MILE ? 1 : row.area?.feet;
      for (const figure of [...amounts, size].filter(Boolean))
        expect.soft(figuresOf(text), id).toContain(String(figure));
      if (row.attack) expect.soft(text, id).toMatch(says.attack);
    });
  });

  it('say what a higher slot adds, just where it adds something', () => {
    each((text, row, id) => expect.soft(says.higher.test(text), id).toBe(scales(row)));
  });

  it('end a consumed material with the part that is consumed', () => {
    const consumed = Object.keys(SPELLS).filter((id) => SPELLS[id].material?.consumed);
    for (const id of consumed)
      expect.soft(spells[id].material.split(';').at(-1), id).not.toMatch(/kept|keep|оста[ёю]тся/);
  });

  it('each have a name and a summary of their own', () => {
    for (const part of ['name', 'summary'])
      expect(unique(Object.values(spells).map((spell) => spell[part]))).toHaveLength(319);
  });
});
