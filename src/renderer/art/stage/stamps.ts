import type { Patch } from './patches';
import type { Drawing, Sprite } from './sprite';

/** A sprite in pixels, with the patch that holds it. */
export interface Stamp extends Required<Omit<Sprite, 'size'>>, Patch {
  scale: number;
}

/** @param pixels how many of them make one unit of a drawing. */
export function stampOf(sprite: Sprite, pixels: number): Stamp {
  const { drawing, size = 1, grow = 1, turn = 0, alpha = 1 } = sprite;
  const x = Math.round(sprite.x * pixels);
  const y = Math.round(sprite.y * pixels);
  const scale = size * pixels;
  const { left, top, right, bottom } = reachOf(drawing, scale, grow, turn);
  return {
    drawing,
    x,
    y,
    scale,
    grow,
    turn,
    alpha,
    left: x + left,
    top: y + top,
    right: x + right,
    bottom: y + bottom,
  };
}

/** How far it reaches from its origin. */
function reachOf({ box }: Drawing, scale: number, grow: number, turn: number): Patch {
  const cos = Math.cos(turn) * scale * grow;
  const sin = Math.sin(turn) * scale * grow;
  const middleX = box.x + box.width / 2;
  const middleY = box.y + box.height / 2;
  const x = middleX * cos - middleY * sin;
  const y = middleX * sin + middleY * cos;
  // A bitmap is rounded out to whole pixels, and smoothing spreads it a little further.
  const margin = 2 + 2 * grow;
  const across = (Math.abs(box.width * cos) + Math.abs(box.height * sin)) / 2 + margin;
  const down = (Math.abs(box.width * sin) + Math.abs(box.height * cos)) / 2 + margin;
  return {
    left: Math.floor(x - across),
    top: Math.floor(y - down),
    right: Math.ceil(x + across),
    bottom: Math.ceil(y + down),
  };
}

function areAlike(a: Stamp, b: Stamp | undefined): boolean {
  if (a === b) return true;
  return (
    a.x === b?.x &&
    a.y === b.y &&
    a.scale === b.scale &&
    a.grow === b.grow &&
    a.turn === b.turn &&
    a.alpha === b.alpha &&
    a.drawing.key === b.drawing.key
  );
}

/** The stamps that are in one picture and not in the other. */
export function differences(before: Stamp[], after: Stamp[]): Stamp[] {
  // From frame to frame most stamps keep their places in the list, and need no search.
  const gone = before.filter((stamp, index) => !areAlike(stamp, after[index]));
  const come = after.filter((stamp, index) => !areAlike(stamp, before[index]));
  return [...missingFrom(come, gone), ...missingFrom(gone, come)];
}

function missingFrom(picture: Stamp[], stamps: Stamp[]): Stamp[] {
  const columns = new Map<number, Stamp[]>(picture.map(({ x }) => [x, []]));
  for (const stamp of picture) columns.get(stamp.x)?.push(stamp);
  return stamps.filter((stamp) => !columns.get(stamp.x)?.some((other) => areAlike(stamp, other)));
}
