import type { Box } from '../../../art/geometry';

/** A step aside counts as this many steps ahead. */
const STRAYING = 2.5;

/** The nearest thing that lies in a direction, for the arrow keys. */
export function nearest<Thing extends { box: Box }>(
  things: Thing[],
  from: Thing,
  right: number,
  down: number,
): Thing | undefined {
  // By its left end: a lane is too long for its middle to say where it begins.
  const middle = ({ x, y, width, height }: Box): [number, number] => [
    x + Math.min(width, height) / 2,
    y + height / 2,
  ];
  const [fromX, fromY] = middle(from.box);
  const ways = things.flatMap((thing) => {
    const [x, y] = middle(thing.box);
    const ahead = (x - fromX) * right + (y - fromY) * down;
    const aside = Math.abs((x - fromX) * down + (y - fromY) * right);
    return ahead > 40 ? { thing, length: ahead + STRAYING * aside } : [];
  });
  return ways.toSorted((a, b) => a.length - b.length)[0]?.thing;
}
