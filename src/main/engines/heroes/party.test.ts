import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CLASSES } from '#shared/heroes/classes';
import { RACES } from '#shared/heroes/races';
import { arrangeFor } from './advice';
import { heroOf, must } from './heroes.testing';
import { passes } from './houseRules';
import { recruit } from './party';
import { basesOf, seededRoll, totalOf } from './scores';

const seeds = fc.string({ minLength: 1 });
const order = (more) => ({ seed: 'tavern', method: '4d6', size: 4, ...more });
const rolesOf = (party) => party.map((hero) => CLASSES[hero.class].role);
const spreadOf = (party) => {
  const totals = party.map(({ roll }) => totalOf(roll));
  return Math.max(...totals) - Math.min(...totals);
};

describe('a party', () => {
  it('of four has the four roles, and of twelve has every class and no name twice', () => {
    fc.assert(
      fc.property(seeds, (seed) => {
        const party = must(recruit(order({ seed, size: 12 }), {}, []));
        expect(rolesOf(party.slice(0, 4))).toEqual(['defender', 'healer', 'scout', 'caster']);
        expect(new Set(party.map((hero) => hero.class)).size).toBe(12);
        expect(new Set(party.flatMap(({ name }) => name.en.split(' '))).size).toBe(24);
      }),
    );
  });

  it('has its scores arranged and its races chosen for the classes, and seeds that repeat its dice', () => {
    for (const { roll, race, class: id } of must(recruit(order({ size: 12 }), {}, []))) {
      const [first] = CLASSES[id].keyAbilities;
      expect(roll.throws[first].base).toBe(Math.max(...basesOf(roll)));
      expect(RACES[race].bonuses[first]).toBeGreaterThan(0);
      expect(arrangeFor(seededRoll(roll.seed, '4d6'), id)).toEqual(roll);
    }
  });

  it('of four has four races', () => {
    fc.assert(
      fc.property(seeds, (seed) => {
        expect(new Set(must(recruit(order({ seed }), {}, [])).map(({ race }) => race)).size).toBe(
          4,
        );
      }),
    );
  });

  it('is the same for a seed in every release', () => {
    const party = must(recruit(order({ spread: 4 }), {}, []));
    expect(party.map((hero) => `${hero.roll.seed} ${hero.name.en} ${hero.race} ${hero.class}`))
      .toMatchInlineSnapshot(`
      [
        "tavern Tarhira Tordannis dragonborn paladin",
        "tavern/6 Nyxissa Flamegaze tiefling bard",
        "tavern/10 Mirewen Windbloom elf monk",
        "tavern/14 Nimwick Nimblehop rock-gnome wizard",
      ]
    `);
  });

  it('keeps within its spread and the house rules, locked members included', () => {
    const rules = { minTotal: 70, maxTotal: 84, atLeast: { count: 1, score: 15 } };
    fc.assert(
      fc.property(seeds, fc.integer({ min: 0, max: 8 }), (seed, spread) => {
        const first = must(recruit(order({ seed, spread, size: 6 }), rules, []));
        const locked = first.slice(0, 2);
        const again = must(recruit(order({ seed: `${seed}!`, spread, size: 6 }), rules, locked));
        expect(again).toHaveLength(4);
        expect(spreadOf(first)).toBeLessThanOrEqual(spread);
        expect(spreadOf([...locked, ...again])).toBeLessThanOrEqual(spread);
        expect([...first, ...again].filter(({ roll }) => !passes(roll, rules))).toEqual([]);
      }),
      { numRuns: 40 },
    );
  });

  it('with no spread at all is on average as strong as any other', () => {
    const totals = Array.from({ length: 200 }, (_, seed) =>
      totalOf(must(recruit(order({ seed: `${seed}`, spread: 0, size: 1 }), {}, []))[0].roll),
    );
    expect(Math.abs(totals.reduce((a, b) => a + b) / 200 - 73.47)).toBeLessThan(1.5);
    expect(new Set(totals).size).toBeGreaterThan(20);
  });

  it('fills the roles that its locked members leave, and never with their twins', () => {
    const [, healer] = must(recruit(order(), {}, []));
    const others = must(recruit(order(), {}, [healer]));
    expect(rolesOf(others)).toEqual(['defender', 'scout', 'caster']);
    expect(others.map(({ roll }) => roll.seed)).toEqual(['tavern', 'tavern/3', 'tavern/4']);
  });

  it.each([
    ['heroes.allLocked', { size: 1 }, {}, [12]],
    ['heroes.lockedApart', { spread: 5 }, {}, [12, 13]],
    ['heroes.spreadTooRare', { spread: 2 }, {}, [18]],
    ['heroes.spreadTooRare', { spread: 2 }, { minTotal: 80 }, [12]],
    ['heroes.spreadTooRare', { spread: 0 }, { atLeast: { count: 3, score: 17 } }, [10]],
    ['heroes.impossibleRules', {}, { minTotal: 80, maxTotal: 70 }, []],
  ])('is refused at once with %s', (code, more, rules, lockedScores) => {
    const locked = lockedScores.map((score) => heroOf(Array(6).fill(score)));
    expect(recruit(order(more), rules, locked).refusal.code).toBe(code);
  });

  it('takes locked members who are exactly the spread apart', () => {
    const locked = [12, 13].map((score) => heroOf(Array(6).fill(score)));
    expect(spreadOf([...locked, ...must(recruit(order({ spread: 6 }), {}, locked))])).toBe(6);
  });
});
