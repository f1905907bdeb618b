import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkSeed } from '#shared/seed';
import { arrangeFor, classesByFit } from './advice';
import { makeRoll, newHero } from './hero';
import { must, rollOf, specificationRoll, take } from './heroes.testing';
import { rollsOf } from './rolls';
import { basesOf, buy, dicelessRoll, pointsLeft, seededRoll, swap, totalOf } from './scores';
import { characterOf } from './sheet';

describe('a roll that can be checked', () => {
  it('is repeated by its own seed, wherever in a series and under whatever rules it came', () => {
    const seeds = fc.string({ minLength: 1, maxLength: 64, size: 'max' });
    fc.assert(
      fc.property(seeds, fc.constantFrom('4d6', '3d6'), (seed, method) => {
        for (const roll of take(rollsOf(seed, method, { minTotal: 72 }), 3)) {
          expect(totalOf(roll)).toBeGreaterThanOrEqual(72);
          expect(checkSeed(roll.seed).ok).toBe(true);
          expect(must(makeRoll({ method, seed: roll.seed }, {}))).toEqual(roll);
        }
      }),
    );
  });

  it('names its place in the series, in every release', () => {
    const seedsOf = (seed) => take(rollsOf(seed, '4d6'), 3).map((roll) => roll.seed);
    expect(seedsOf('42')).toEqual(['42', '42/2', '42/3']);
    expect(seedsOf('x'.repeat(54))[1]).toBe(`${'x'.repeat(54)}/2`);
    expect(seedsOf('x'.repeat(64))[1]).toMatchInlineSnapshot(`"274188855951/2"`);
  });

  it('is refused at once under rules that its method cannot meet', () => {
    expect(makeRoll({ method: '3d6', seed: 'a' }, { minTotal: 95 }).refusal.code).toBe(
      'heroes.rareRules',
    );
  });
});

describe('swapping', () => {
  it('a constitution of 3 with an 18 takes hit points from 6 to 14', () => {
    const roll = specificationRoll();
    const swapped = swap(roll, 'constitution', 'charisma');
    expect([roll, swapped].map((each) => characterOf(newHero(each)).hitpoints)).toEqual([6, 14]);
    expect(swapped.throws.charisma.dice).toEqual([1, 1, 1, 1]);
  });
});

describe('scores without dice', () => {
  const bought = (scores) => ({ ...rollOf(scores), method: 'points' });

  it('are the standard array, whatever the house rules', () => {
    expect(basesOf(must(makeRoll({ method: 'array', seed: 'a' }, { minTotal: 90 })))).toEqual([
      15, 14, 13, 12, 10, 8,
    ]);
  });

  it('cost 0, 1, 2, 3, 4, 5, 7 and 9 of 27 points, from 8 to 15', () => {
    const left = (score) => must(pointsLeft(must(buy(dicelessRoll('points'), 'wisdom', score))));
    expect([8, 9, 10, 11, 12, 13, 14, 15].map(left)).toEqual([27, 26, 25, 24, 23, 22, 20, 18]);
  });

  it('may spend the last point, and no more', () => {
    const spent = must(buy(bought([15, 15, 14, 8, 8, 8]), 'constitution', 15));
    expect(buy(spent, 'wisdom', 9).refusal).toEqual({
      code: 'heroes.overspent',
      details: { cost: 28, budget: 27 },
    });
  });

  it.each([7, 16])('cannot be bought at %i', (score) => {
    expect(buy(dicelessRoll('points'), 'wisdom', score).refusal).toEqual({
      code: 'heroes.notForSale',
      details: { score, min: 8, max: 15 },
    });
  });

  it('cannot be bought over a roll', () => {
    expect(buy(seededRoll('a', '4d6'), 'wisdom', 15).refusal.code).toBe('heroes.notPointBuy');
  });
});

describe('advice', () => {
  it.each([
    ['wizard', [8, 12, 13, 18, 10, 9]],
    ['barbarian', [18, 14, 16, 8, 10, 9]],
    ['monk', [8, 17, 13, 10, 16, 9]],
    ['paladin', [17, 8, 12, 9, 10, 16]],
  ])('suggests a %s for %j', (id, scores) => {
    expect(classesByFit(characterOf(newHero(rollOf(scores))))[0]).toBe(id);
  });

  it('arranges the best throws, dice and all, on what the class needs', () => {
    const arranged = arrangeFor(specificationRoll(), 'wizard');
    expect(basesOf(arranged)).toEqual([3, 14, 14, 18, 12, 11]);
    expect(arranged.throws.intelligence.dice).toEqual([6, 6, 6, 6]);
  });
});
