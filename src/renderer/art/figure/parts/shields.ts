// The hand is at the origin, behind the shield.
import { flat, gloss, INK, line, oval, plain, SHADE, solid, sparkle } from '../../shapes';
import { LINEN, WOOD, type Part } from '../palette';

const HEATER = 'M-12,-16Q1,-20 14,-16C15,0 10,10 1,15C-8,10-13,0-12,-16Z';
const LEAF = 'M1,-21C15,-13 16,4 1,17C-14,4-13,-13 1,-21Z';
const ROUND = oval(1, -3, 14, 15);

export const SHIELDS = {
  heater: ({ cloth, trim, metal }) => [
    solid(
      HEATER,
      cloth,
      flat('M-14,2L1,-11L16,2V9L1,-4L-14,9Z', trim),
      line(HEATER, INK, 6.4),
      line(HEATER, metal, 4.8),
      gloss('M6,-13.5L10,-13', 1.5),
    ),
  ],
  quartered: ({ cloth, metal }) => [
    solid(
      HEATER,
      cloth,
      flat('M1,-20H16V-4H-14V16H1Z', LINEN),
      line(HEATER, INK, 6.4),
      line(HEATER, metal, 4.8),
    ),
  ],
  leaf: ({ cloth, trim }) => [
    solid(
      LEAF,
      cloth,
      line('M1,-14V10M1,-4L-5,-10M1,-4L7,-10M1,3L-6,-3M1,3L8,-3', trim, 1.7),
      line(LEAF, trim, 4.8),
    ),
  ],
  sun: ({ cloak, trim, metal }) => [
    solid(
      ROUND,
      cloak,
      flat(sparkle(1, -3, 12), trim),
      plain(oval(1, -3, 3.8), trim),
      line(ROUND, INK, 6),
      line(ROUND, metal, 4.4),
    ),
  ],
  planks: ({ metal }) => [
    solid(ROUND, WOOD, line('M-6,-20V14M1,-20V14M8,-20V14', SHADE, 1.4), line(ROUND, metal, 4.4)),
    plain(oval(1.5, -3, 4.4), metal, gloss('M2,-5L3.4,-4', 1.4)),
  ],
} satisfies Record<string, Part>;
