import { expect, it } from 'vitest';
import { ARMOR, GEAR, ITEM_GROUPS, ITEMS, isItemId, PACKS, WEAPONS } from '.';

it('weighs a pack as the sum of its contents', () => {
  for (const [id, { weight, contents }] of Object.entries(PACKS)) {
    const weights = Object.entries(contents).map(([item, count]) => ITEMS[item].weight * count);
    expect(weight, id).toBe(weights.reduce((sum, each) => sum + each));
  }
});

it('makes barding four times as dear and twice as heavy as the same armour', () => {
  for (const [id, { kind, cost, weight }] of Object.entries(ARMOR)) {
    if (kind === 'shield') continue;
    const barding = ITEMS[`barding-${id.replace('-armor', '')}`];
    expect(barding, id).toEqual({ cost: cost * 4, weight: weight * 2 });
  }
});

it('gives a weapon the figures that its properties need, and no others', () => {
  for (const [id, { properties, versatileDice, range, ammunition }] of Object.entries(WEAPONS)) {
    const shoots = properties.includes('ammunition');
    expect(Boolean(versatileDice), id).toBe(properties.includes('versatile'));
    expect(Boolean(range), id).toBe(shoots || properties.includes('thrown'));
    expect(GEAR[ammunition]?.group, id).toBe(shoots ? 'ammunition' : undefined);
  }
});

it('offers the whole of each group in a starting choice', () => {
  const sizes = Object.entries(ITEM_GROUPS).map(([group, ids]) => [group, ids.length]);
  expect(Object.fromEntries(sizes)).toEqual({
    'simple-weapons': 14,
    'simple-melee-weapons': 10,
    'martial-weapons': 23,
    'martial-melee-weapons': 18,
    'artisans-tools': 17,
    'gaming-sets': 2,
    'musical-instruments': 10,
    'arcane-foci': 5,
    'druidic-foci': 4,
    'holy-symbols': 3,
  });
});

it('knows an item by its id, and takes nothing else for one', () => {
  expect(['longsword', 'lightsaber', 'constructor'].filter(isItemId)).toEqual(['longsword']);
});
