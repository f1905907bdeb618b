import { expect, test } from 'vitest';
import { times } from '../../art/stage/motion';
import { Layout } from './layout';

const VIEW = { width: 1060, height: 600 };

const farmOf = (columns, rows, stalls) => ({
  plots: times(columns * rows, (index) => {
    const [x, y] = [index % columns, Math.floor(index / columns)];
    return { id: `${x},${y}`, x, y };
  }),
  yard: times(stalls, (index) => ({ id: `stall ${index}` })),
});
const idsOf = ({ plots, yard }) => [...plots, ...yard].map(({ id }) => id);

const CASES = [farmOf(3, 2, 4), farmOf(3, 2, 15), farmOf(8, 6, 4), farmOf(8, 6, 15)].flatMap(
  (farm) =>
    [VIEW, { width: 800, height: 900 }, { width: 1600, height: 600 }].map((view) => [farm, view]),
);

test.each(CASES)('every place is in view, and has its middle to itself (%#)', (farm, view) => {
  const layout = new Layout(farm, view);
  for (const id of idsOf(farm)) {
    const { x, y, width, height } = layout.boxOf(id);
    expect(Math.min(x, y, view.width - x - width, view.height - y - height)).toBeGreaterThanOrEqual(
      0,
    );
    const covered = idsOf(farm).filter((other) => {
      const middle = layout.centreOf(other);
      return middle.x > x && middle.x < x + width && middle.y > y && middle.y < y + height;
    });
    expect(covered).toEqual([id]);
  }
});

test.each(CASES)('the arrows reach every place (%#)', (farm, view) => {
  const layout = new Layout(farm, view);
  const reached = new Set(['0,0']);
  for (const id of reached) {
    for (const way of [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ])
      reached.add(layout.beside(id, way) ?? id);
  }
  expect(reached).toEqual(new Set(idsOf(farm)));
});

test('an arrow goes to the next plot, and stops at the end of a row', () => {
  const layout = new Layout(farmOf(8, 6, 4), VIEW);
  expect(layout.beside('3,3', [1, 0])).toBe('4,3');
  expect(layout.beside('3,3', [0, -1])).toBe('3,2');
  expect(layout.beside('7,3', [1, 0])).toBeUndefined();
});

test('a new workshop moves nothing that stands in the yard', () => {
  const stallsOf = (count) => new Layout(farmOf(8, 6, count), VIEW).stalls;
  for (let count = 4; count < 10; count++)
    expect(stallsOf(count + 1).slice(0, count)).toEqual(stallsOf(count));
});

test('the view draws back as the farm grows, and only then', () => {
  const [young, full] = [farmOf(3, 2, 4), farmOf(8, 6, 4)].map((farm) => new Layout(farm, VIEW));
  expect(full.transformTo(young)).toMatch(/scale\(1\.\d+\)/);
  expect(full.transformTo(full)).toBeUndefined();
  expect(young.transformTo(full)).toBeUndefined();
});

test('a layout is like another only while every place is where it was', () => {
  const farm = farmOf(3, 2, 4);
  const isLike = (other, view = VIEW) => new Layout(farm, VIEW).isLike(new Layout(other, view));
  const withVisitor = { ...farm, yard: farm.yard.with(3, { id: 'pedlar' }) };

  expect(isLike(farmOf(3, 2, 4))).toBe(true);
  expect(isLike(withVisitor)).toBe(false);
  expect(isLike({ ...farm, plots: farm.plots.slice(1) })).toBe(false);
  expect(isLike(farm, { width: 800, height: 900 })).toBe(false);
});
