import { expect, test } from 'vitest';
import { PLOTS } from '#shared/farm/grid';
import { farmEn as f } from '#shared/farm/texts/en';
import { lessonOf } from '../lessons/lessons';
import { sourceOf } from '../shop/wares';
import { reminderOf } from '../today/reminder';
import { actsOf } from './acting';
import { farmsteadOf } from './farmstead';
import { marksOf } from './marks';
import { outlookFacts } from './plotFacts';

const thing = (id, kind, more = {}) => ({ id, kind, count: 1, percent: 0, factors: [], ...more });
const soil = (percent) => ({ cause: 'soil', soil: 'sand', percent });
const manure = { cause: 'neighbour', rule: 'manure', plot: 1, id: 'chicken', percent: 15 };

/** A homestead whose top row is cleared, with `things` on it from the left. */
function farmWith(things, more = {}) {
  return {
    rules: 'homestead',
    day: 1,
    season: 'spring',
    land: 8,
    plots: PLOTS.map((plot) => ({ soil: 'sand', wild: plot >= 8, thing: things[plot] })),
    homestead: { forecast: ['sun'], plotLimit: 8, cards: [] },
    barn: { total: 0, capacity: 100 },
    milestones: { reached: [] },
    improvements: [],
    workshops: [],
    orders: [],
    ...more,
  };
}

test('a plot on offer shows all that the place would give, and a plot that is tried shows who gains what', () => {
  const view = farmWith([thing('carrot', 'crop', { factors: [soil(40)] })]);
  const perk = { cause: 'perk', perk: 'herdsman', percent: 20 };
  const changes = [
    { plot: 1, thing: thing('chicken', 'animal', { factors: [soil(40), perk] }) },
    { plot: 0, thing: thing('carrot', 'crop', { factors: [soil(40), manure] }) },
  ];
  const spots = [{ plot: 1, changes }];
  expect(marksOf(view, { selected: [], spots }, f).B1.effect.text).toBe('+55%');

  const { A1, B1 } = marksOf(view, { selected: [], spots, preview: { changes } }, f);
  expect(B1).toMatchObject({ ghost: 'chicken', effect: { text: '+40%' } });
  expect(A1).toMatchObject({ ghost: undefined, effect: { text: '+15%' } });
});

test('a plot where frost would kill the seedling says so, however good its soil', () => {
  const doomed = thing('tulip', 'crop', { factors: [soil(40)], freezesOn: 3 });
  const spots = [{ plot: 0, changes: [{ plot: 0, thing: doomed }] }];
  expect(marksOf(farmWith([]), { selected: [], spots }, f).A1.effect).toEqual({
    text: 'Frost',
    tone: 'bad',
  });
});

test('only the assist tells what a purchase would earn, but a loss and a caught order are always told', () => {
  const view = farmWith([], { orders: [{ number: 4, good: 'egg', reward: 300 }] });
  const told = (preview, isAssisted) =>
    outlookFacts({ changes: [], ...preview }, view, f, isAssisted).map(({ text }) => text);
  expect(told({ gain: 500 }, true)).toEqual([f.plot.gain(500)]);
  expect(told({ gain: 500 }, false)).toEqual([]);
  expect(told({ gain: -5 }, false)).toEqual([f.plot.loses]);
  expect(told({ gain: 500, catches: [4] }, false)).toEqual(['Catches the order for eggs: +300!']);
});

test('a workshop shows on the land that it is paused, or which input it lacks', () => {
  const bakeryThat = (state) =>
    farmsteadOf(
      farmWith([thing('bakery', 'workshop')], { workshops: [{ id: 'bakery', ...state }] }),
      f,
    ).plots[0];
  expect(bakeryThat({ batches: 1, paused: true, missing: [] }).tag).toBe('paused');
  expect(bakeryThat({ batches: 0, missing: ['egg'] })).toMatchObject({
    bubble: 'egg',
    isBusy: false,
  });
});

test('an evening flies each plot’s produce to the barn, and the takings from the market', () => {
  const report = { sold: { standing: { coins: 30 }, overflow: { coins: 2.5 } } };
  expect(actsOf({ command: { type: 'next' }, report }, [{ plot: 9, good: 'egg' }], f)).toEqual([
    { kind: 'day' },
    { kind: 'goods', good: 'egg', from: 'B2', to: 'barn' },
    { kind: 'coins', from: 'market', text: '+32.50' },
  ]);
});

test('the player is reminded of a ready order only on its last day', () => {
  const withOrder = (order) => reminderOf(farmWith([], { orders: [order] }), f);
  expect(withOrder({ lastDay: 1 })).toBe(f.bar.lapses);
  expect(withOrder({ lastDay: 2 })).toBeUndefined();
  expect(withOrder({ lastDay: 1, whyNot: {} })).toBeUndefined();
});

test('a full barn is told of every day, because it sells what orders are waiting for', () => {
  expect(reminderOf(farmWith([], { barn: { total: 100, capacity: 100 } }), f)).toBe(f.bar.barnFull);
});

test('an order that waits on an idle workshop leads to the input that it lacks', () => {
  const wares = [
    { id: 'kitchen', good: 'jam' },
    { id: 'strawberry', good: 'berries' },
  ];
  const withKitchen = (state) =>
    sourceOf('jam', wares, { workshops: [{ id: 'kitchen', missing: ['berries'], ...state }] });
  expect(withKitchen({ size: 0, batches: 0 })).toBe('kitchen');
  expect(withKitchen({ size: 1, batches: 1 })).toBe('kitchen');
  expect(withKitchen({ size: 1, batches: 0 })).toBe('strawberry');
});

test('a lesson is passed by doing it, and an older farm has none', () => {
  const [hen, bed] = [thing('chicken', 'animal'), thing('wheat', 'crop')];
  const lessons = [
    lessonOf(farmWith([])),
    lessonOf(farmWith([]), 'chicken'),
    lessonOf(farmWith([hen]), 'chicken'),
    lessonOf(farmWith([hen]), 'wheat'),
    lessonOf(farmWith([hen, bed]), 'wheat'),
    lessonOf(farmWith([], { day: 30 })),
  ];
  expect(lessons.map((each) => each?.id)).toEqual([
    'take',
    'put',
    'sow',
    'drag',
    'morning',
    undefined,
  ]);
});
