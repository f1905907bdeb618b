import { expect, test } from 'vitest';
import { placeWindow } from './placement';

const PRIMARY = { x: 0, y: 30, width: 1920, height: 1050 };
const LEFT = { x: -2560, y: 0, width: 2560, height: 1440 };

test('a first window is centred on the primary screen', () => {
  expect(placeWindow(undefined, [PRIMARY, LEFT])).toEqual({
    x: 300,
    y: 125,
    width: 1320,
    height: 860,
  });
});

test('a window comes back where it was, on any screen', () => {
  const saved = { x: -2000, y: 200, width: 1100, height: 700 };
  expect(placeWindow(saved, [PRIMARY, LEFT])).toEqual(saved);
});

test('a window from an unplugged screen moves to the primary one, and shrinks to fit', () => {
  expect(placeWindow(LEFT, [PRIMARY])).toEqual(PRIMARY);
});

test('a window that hangs over an edge is pulled back in', () => {
  const saved = { x: 1800, y: -200, width: 1100, height: 700 };
  expect(placeWindow(saved, [PRIMARY])).toEqual({ ...saved, x: 820, y: 30 });
});

test('on a screen smaller than the window, the title bar stays in reach', () => {
  const placed = placeWindow(undefined, [{ x: 0, y: 0, width: 800, height: 600 }]);
  expect(placed).toEqual({ x: 0, y: 0, width: 1024, height: 680 });
});
