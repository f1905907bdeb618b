import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from './random';

const draws = (random, count = 6) => Array.from({ length: count }, () => random.below(1000));

test('a seed gives the sequence that it gave in the first release', () => {
  expect(draws(new Random('42'))).toMatchInlineSnapshot(`
    [
      872,
      669,
      790,
      497,
      505,
      18,
    ]
  `);
  expect(draws(new Random('Ёжик 🦔', 'prices', 7))).toMatchInlineSnapshot(`
    [
      306,
      273,
      939,
      435,
      484,
      910,
    ]
  `);
});

test('streams of one seed differ, however their names are split', () => {
  const sequences = [['ab'], ['a', 'b'], ['ab', ''], ['b', 'a'], ['a', 1], ['a', 2]].map((names) =>
    String(draws(new Random(...names))),
  );
  expect(new Set(sequences).size).toBe(sequences.length);
});

test('a letter is the same seed whether it was typed whole or composed', () => {
  expect(draws(new Random('и\u0306'))).toEqual(draws(new Random('й')));
});

test('the first draws of neighbouring seeds are uniform and independent', () => {
  const counts = Array(36).fill(0);
  for (let seed = 0; seed < 36_000; seed++) {
    const random = new Random(String(seed));
    counts[random.below(6) * 6 + random.below(6)]++;
  }
  const chiSquare = counts.reduce((total, count) => total + (count - 1000) ** 2 / 1000, 0);
  // The 99.9th percentile for 35 degrees of freedom.
  expect(chiSquare).toBeLessThan(66.6);
});

test('a shuffle keeps every item, and can give every order', () => {
  fc.assert(
    fc.property(fc.string(), fc.array(fc.array(fc.nat())), (seed, items) => {
      expect(new Random(seed).shuffled(items).sort()).toEqual([...items].sort());
    }),
  );
  const random = new Random('orders');
  const orders = Array.from({ length: 200 }, () => String(random.shuffled([1, 2, 3])));
  expect(new Set(orders).size).toBe(6);
});

test('a whole number is the fraction scaled and rounded down, for small and large counts', () => {
  const [whole, fractional] = [new Random('same'), new Random('same')];
  for (const count of [1, 2, 7, 0x8000, 0xffff, 0x10000, 2 ** 31]) {
    const draws = (draw) => Array.from({ length: 2000 }, draw);
    expect(draws(() => whole.below(count))).toEqual(
      draws(() => Math.floor(fractional.fraction() * count)),
    );
  }
});
