import { describe, expect, it } from 'vitest';
import { ARMOR, BOATS, ITEMS, MOUNTS, PACKS, WEAPONS } from '../../../srd/equipment';
import { srdEn } from '../en';
import { diceOf, figuresOf } from '../figures.testing';
import { srdRu } from '../ru';

describe.each([
  ['English', srdEn, /Stealth/],
  ['Russian', srdRu, /Скрытность/],
])('equipment in %s', (_language, { items, damageTypes }, stealth) => {
  const figures = (id) => figuresOf(items[id].summary).map(Number);

  it('gives every item a name of its own', () => {
    const names = Object.keys(ITEMS).map((id) => items[id].name);
    expect(new Set(names).size).toBe(237);
  });

  it('gives a weapon’s dice, damage type and range', () => {
    for (const [id, { dice, versatileDice, damageType, range }] of Object.entries(WEAPONS)) {
      const { summary } = items[id];
      expect(diceOf(summary), id).toEqual(diceOf(`${dice} ${versatileDice}`));
      // The stem, since Russian declines the word.
      if (damageType) expect(summary, id).toContain(damageTypes[damageType].slice(0, -2));
      if (range) expect(summary, id).toContain(range.join('/'));
    }
  });

  it('gives what armour adds and what it asks of its wearer', () => {
    for (const [id, armor] of Object.entries(ARMOR)) {
      const expected = [armor.base, armor.dexterityCap, armor.strength, armor.strength && 10];
      expect(figures(id).sort(), id).toEqual(expected.filter(Boolean).sort());
      expect(stealth.test(items[id].summary), id).toBe(armor.stealthDisadvantage);
    }
  });

  it('gives the speed of mounts and boats, and the days of food in a pack', () => {
    for (const [id, { speed, capacity }] of Object.entries(MOUNTS))
      expect(figures(id).sort(), id).toEqual([speed, capacity].sort());
    for (const [id, boat] of Object.entries(BOATS))
      expect(figures(id), id).toContain(boat.milesPerHour);
    for (const [id, { contents }] of Object.entries(PACKS))
      expect(figures(id)[0], id).toBe(contents['rations-1-day']);
  });
});
