import { describe, expect, it } from 'vitest';
import { sum } from '#shared/lists';
import { heroOf, rollOf, take } from './heroes.testing';
import { checkRules, passChance, passes } from './houseRules';
import { chanceBetween, oddsOf, waysToScore } from './odds';
import { rollsOf } from './rolls';
import { basesOf, totalOf } from './scores';
import { sheetOf } from './sheet';

describe('exact odds', () => {
  it('count all 1,296 throws of 4d6', () => {
    const ways = waysToScore('4d6');
    expect(ways.slice(3)).toEqual([
      1, 4, 10, 21, 38, 62, 91, 122, 148, 167, 172, 160, 131, 94, 54, 21,
    ]);
    expect(sum(ways.map((count, score) => count * score)) / 1296).toBeCloseTo(12.2446, 4);
  });

  it('count all 216 throws of 3d6', () => {
    expect(waysToScore('3d6').slice(3)).toEqual([
      1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1,
    ]);
  });

  it('give an 18 to 9.34% of heroes', () => {
    expect(passChance('4d6', { atLeast: { count: 1, score: 18 } })).toBeCloseTo(0.0934, 4);
  });

  it('reach the rarest totals', () => {
    expect(passChance('4d6', { minTotal: 108 }) / (21 / 1296) ** 6).toBeCloseTo(1, 12);
    expect(passChance('4d6', { maxTotal: 18 }) * 1296 ** 6).toBeCloseTo(1, 12);
  });

  it.each(['4d6', '3d6'])('make a certainty of %s exactly 1', (method) => {
    expect(passChance(method, {})).toBe(1);
    expect(passChance(method, { atLeast: { count: 6, score: 3 } })).toBe(1);
    expect(chanceBetween(oddsOf(method).scores, 3)).toBe(1);
  });

  it('count a hero better only than the rolls with a lower total, before racial bonuses', () => {
    expect(sheetOf(heroOf([3, 3, 3, 3, 3, 3], { race: 'human' })).betterThan).toBe(0);
    // 3d6 is symmetric about a total of 63.
    const roll = { ...rollOf([10, 10, 10, 11, 11, 11]), method: '3d6' };
    const tie = passChance('3d6', { minTotal: 63, maxTotal: 63 });
    expect(sheetOf({ ...heroOf([3, 3, 3, 3, 3, 3]), roll }).betterThan).toBeCloseTo(
      (1 - tie) / 2,
      12,
    );
  });
});

describe.each(['4d6', '3d6'])('the exact odds of %s agree with 100,000 seeded heroes', (method) => {
  const sample = take(rollsOf('sample', method), 100_000);

  function expectShare(seen, of, chance) {
    const standardError = Math.sqrt((chance * (1 - chance)) / of);
    expect(Math.abs(seen / of - chance)).toBeLessThanOrEqual(4 * standardError);
  }

  it('for each score', () => {
    const scores = sample.flatMap(basesOf);
    oddsOf(method).scores.chances.forEach((chance, index) => {
      expectShare(scores.filter((score) => score === index + 3).length, scores.length, chance);
    });
  });

  it('for each “better than”', () => {
    const totals = sample.map(totalOf);
    for (let mark = 52; mark <= 88; mark++) {
      const chance = chanceBetween(oddsOf(method).totals, 0, mark - 1);
      expectShare(totals.filter((total) => total < mark).length, totals.length, chance);
    }
  });

  it.each([
    { minTotal: 75 },
    { minTotal: 66, maxTotal: 70 },
    { atLeast: { count: 2, score: 15 } },
    { atLeast: { count: 6, score: 10 } },
    { maxTotal: 70, atLeast: { count: 2, score: 15 } },
    { minTotal: 72, maxTotal: 80, atLeast: { count: 3, score: 14 } },
  ])('for the house rules %j', (rules) => {
    const passed = sample.filter((roll) => passes(roll, rules)).length;
    expectShare(passed, sample.length, passChance(method, rules));
  });
});

describe('house rules', () => {
  it.each([
    { minTotal: 80, maxTotal: 79 },
    { maxTotal: 60, atLeast: { count: 3, score: 18 } },
  ])('that no throw can meet are refused at once: %j', (rules) => {
    expect(checkRules('4d6', rules).refusal.code).toBe('heroes.impossibleRules');
  });

  it('are refused, with their chance, when fewer than 1 roll in 10,000 passes', () => {
    expect(checkRules('4d6', { minTotal: 97 }).value).toBeGreaterThan(1e-4);
    const { code, details } = checkRules('4d6', { minTotal: 98 }).refusal;
    expect(code).toBe('heroes.rareRules');
    expect(details.chance).toBe(passChance('4d6', { minTotal: 98 }));
    expect(details.chance).toBeLessThan(1e-4);
  });
});
