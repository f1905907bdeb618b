import { expect, test } from 'vitest';
import { ACT_SECONDS, changesBetween, spritesOf } from './acts';
import { Layout } from './layout';

const farmOf = (plot) => ({
  plots: [{ id: 'a', x: 0, y: 0, ...plot }],
  yard: [{ id: 'barn', thing: 'barn' }],
});

test.each([
  [{}, { thing: 'cow' }, ['placed']],
  [{ thing: 'cow', count: 1 }, { thing: 'cow', count: 2 }, ['placed']],
  [{ thing: 'cow' }, {}, ['removed']],
  [{ isForSale: true }, {}, ['cleared']],
  [{ isForSale: true }, { thing: 'cow' }, ['placed']],
  [{ thing: 'wheat', growth: 'sown' }, { thing: 'wheat', growth: 'sprout' }, ['grown']],
  [{ thing: 'cow', tag: '1' }, { thing: 'cow', tag: '2' }, []],
])('from %j to %j is acted as %j', (before, after, kinds) => {
  expect(changesBetween(farmOf(before), farmOf(after))).toEqual(
    kinds.map((kind) => ({ kind, at: 'a' })),
  );
});

const layout = new Layout(farmOf(), { width: 1000, height: 600 });
const PURSE = { x: 0, y: 0 };

test('produce flies from its plot to the barn, and is gone within a second', () => {
  const acts = [{ kind: 'goods', good: 'egg', from: 'a', to: 'barn', start: 0 }];
  const gap = (time, id) => {
    const [egg] = spritesOf(acts, time, layout, PURSE);
    return Math.hypot(egg.x - layout.centreOf(id).x, egg.y - layout.centreOf(id).y);
  };
  expect(gap(0.22, 'a')).toBeLessThan(20);
  expect(gap(0.68, 'barn')).toBeLessThan(20);
  expect(ACT_SECONDS).toBeLessThan(1);
  expect(spritesOf(acts, ACT_SECONDS, layout, PURSE)).toEqual([]);
});

test('an event at a place that has gone shows nothing', () => {
  expect(
    spritesOf([{ kind: 'coins', from: 'pedlar', text: '+5', start: 0 }], 0.4, layout, PURSE),
  ).toEqual([]);
});
