import { clamp } from '#shared/clamp';

interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const MIN_SIZE = { width: 1024, height: 680 };
const USUAL_SIZE = { width: 1320, height: 860 };

/**
 * Where the window goes: where it was, pulled wholly onto the screen that shows most of it.
 * @param screens the work areas, the primary one first
 */
export function placeWindow(
  saved: Rectangle | undefined,
  screens: [Rectangle, ...Rectangle[]],
): Rectangle {
  const shown = (screen: Rectangle): number => (saved ? overlap(saved, screen) : 0);
  const screen = screens.reduce((best, next) => (shown(next) > shown(best) ? next : best));
  const wanted = saved ?? USUAL_SIZE;
  const width = clamp(wanted.width, MIN_SIZE.width, screen.width);
  const height = clamp(wanted.height, MIN_SIZE.height, screen.height);
  const centred = {
    x: screen.x + Math.round((screen.width - width) / 2),
    y: screen.y + Math.round((screen.height - height) / 2),
  };
  const corner = saved && shown(screen) > 0 ? saved : centred;
  return {
    // The lower bound wins, so that on a tiny screen the title bar stays within reach.
    x: clamp(corner.x, screen.x, screen.x + screen.width - width),
    y: clamp(corner.y, screen.y, screen.y + screen.height - height),
    width,
    height,
  };
}

function overlap(a: Rectangle, b: Rectangle): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}
