import { beforeEach, expect, test, vi } from 'vitest';
import { usePicking } from './usePicking';

const ROW = ['a', 'b', 'c', 'barn'];
let heard, picking;

beforeEach(() => {
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('Element', EventTarget);
  heard = [];
  picking = usePicking({
    isPlot: (id) => id !== 'barn',
    beside: (id, [right]) => ROW[ROW.indexOf(id) + right],
    focus: () => {},
    sweep: () => {},
    pick: (id) => heard.push(id),
    fill: (ids) => heard.push(ids),
  });
  return () => vi.unstubAllGlobals();
});

function drag(first, ...rest) {
  picking.press(first, { button: 0 });
  for (const id of rest) picking.enter(id);
  window.dispatchEvent(new Event('pointerup'));
  if ((rest.at(-1) ?? first) === first) picking.click(first);
}

const press = (id, key, shiftKey) =>
  picking.key(id, { key, shiftKey, preventDefault() {}, stopPropagation() {} });

test.each([
  [['a'], ['a']],
  [['a', 'b', 'c', 'barn'], [['a', 'b', 'c']]],
  [['a', 'b', 'c', 'b'], [['a', 'b']]],
  [['a', 'b', 'a'], []],
  [['barn', 'c'], []],
])('a drag over %j gives %j', (way, wanted) => {
  drag(...way);
  expect(heard).toEqual(wanted);
});

test('Shift and the arrows gather plots, and Enter fills them', () => {
  press('a', 'ArrowRight', true);
  press('b', 'ArrowRight', true);
  picking.click('c');
  expect(heard).toEqual([['a', 'b', 'c']]);
});

test.each(['Escape', 'ArrowLeft'])('%s lets go of them', (key) => {
  press('a', 'ArrowRight', true);
  press('b', key);
  expect(picking.swept.value).toEqual([]);
});

test('Enter picks a plot after a drag has ended elsewhere', () => {
  drag('a', 'b');
  press('a', 'Enter');
  picking.click('a');
  expect(heard).toEqual([['a', 'b'], 'a']);
});
