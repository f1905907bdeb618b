import { describe, expect, it } from 'vitest';
import { FEATURES } from '../../../srd/features';
import { srdEn } from '../en';
import { diceOf, figuresOf, savesOf } from '../figures.testing';
import { srdRu } from '../ru';

/** Every effect of a kind, with the id of the feature that grants it. */
function effects(kind) {
  const found = Object.entries(FEATURES).flatMap(([id, feature]) =>
    (feature.effects ?? []).filter((effect) => effect.kind === kind).map((effect) => [id, effect]),
  );
  expect(found).not.toEqual([]);
  return found;
}

/** The numbers that a summary must give for an amount: each value, and the level of each rise. */
function numbersOf(amount) {
  if (typeof amount === 'number') return [amount];
  const { steps = {}, perLevel, plus, min } = amount;
  const rises = Object.keys(steps).slice(1);
  return [...Object.values(steps), ...rises, perLevel > 1 && perLevel, plus, min].filter(Boolean);
}

describe.each([
  ['English', srdEn, { short: /short (or long )?rest/, long: /long rest|a day/ }],
  ['Russian', srdRu, { short: /коротк\S+ или продолж/, long: /продолжительн|в день/ }],
])('features in %s', (_language, { features, resources, damageTypes }, rests) => {
  const summary = (id) => features[id].summary;
  const expectFigures = (id, figures) =>
    expect(figuresOf(summary(id)), id).toEqual(expect.arrayContaining(figures.map(String)));

  it('give the dice of the tables, and the levels at which they grow', () => {
    for (const [id, { dice }] of effects('dice')) {
      if (typeof dice === 'string') expect(diceOf(summary(id)), id).toContain(dice);
      else if (id === 'sneak-attack') expectFigures(id, [dice[1], dice[19], 19]);
      else expectFigures(id, numbersOf({ steps: dice }));
    }
  });

  it('give each breath its dice, its element, its area and its save', () => {
    for (const [id, { dice, type, area, save }] of effects('breath')) {
      expectFigures('breath-weapon', numbersOf({ steps: dice }));
      expectFigures(id, area === 'line' ? [5, 30] : [15]);
      expect(summary(id), id).toContain(damageTypes[type]);
      expect(savesOf(summary(id)), id).toEqual([save]);
    }
    for (const [id, { type }] of effects('ancestry'))
      expect(summary(id), id).toContain(damageTypes[type]);
  });

  it('name the save wherever the tables set a difficulty', () => {
    // Ki sets the difficulty for the monk's other features, and calls for no save itself.
    const silent = effects('difficulty').filter(([id]) => savesOf(summary(id)).length === 0);
    expect(silent.map(([id]) => id)).toEqual(['ki']);
  });

  it('give the uses of a resource, and the rest that restores them', () => {
    for (const [id, { uses, rest, shortRestFrom }] of effects('resource')) {
      const short = rest === 'short' || FEATURES[id].level >= shortRestFrom;
      expect(summary(id), id).toMatch(short ? rests.short : rests.long);
      if (uses !== 1) expectFigures(id, numbersOf(uses));
    }
  });

  it('give the bonuses, ranges and thresholds of the tables', () => {
    for (const [id, { amount }] of [...effects('bonus'), ...effects('number'), ...effects('score')])
      expectFigures(id, numbersOf(amount));
    for (const [id, { base }] of effects('defense')) expectFigures(id, [base]);
    for (const [id, { feet }] of effects('sense')) expectFigures(id, [feet]);
    for (const [id, { from }] of effects('critical')) expectFigures(id, [from]);
  });

  it('name the level at which a feature next improves, if its figures change then', () => {
    for (const [id, { level, replaces, effects = [] }] of Object.entries(FEATURES))
      if (replaces && effects.some(({ kind }) => ['dice', 'resource', 'attacks'].includes(kind)))
        expect(figuresOf(summary(replaces)), id).toContain(String(level));
  });

  it('name every pool of points', () => {
    const pools = effects('resource').filter(([, { uses }]) => uses.perLevel);
    expect(Object.keys(resources).sort()).toEqual(pools.map(([id]) => id).sort());
  });
});
