import { flat, gloss, line, oval, plain, rod, SHADE, solid } from '../../shapes';
import { BONE, GOLD, type Part } from '../palette';

interface Ears {
  near: Part;
  /** Behind the head. */
  far?: Part;
  /** Shows through a hood or a helmet. */
  sticksOut?: boolean;
}

const INNER = '#c8405040';

const TABLE = {
  round: {
    near: ({ skin }) => [
      plain(
        'M-17,1C-20,-4-27,-2-26.5,4C-26,9-21,11.5-17,9',
        skin,
        line('M-20,3Q-23.5,1.5-22,6.5', SHADE, 1.8),
      ),
    ],
  },
  pointed: {
    near: ({ skin }) => [
      plain(
        'M-17,1C-21,-3-27,-5-33,-7C-32,3-26,12-17,9.5',
        skin,
        flat('M-19,4L-29,-2.5Q-26,7-19,7Z', INNER),
      ),
    ],
    far: ({ skin }) => [plain('M23,0L32,-6Q32,4 24,9Z', skin, flat('M20,-8H34V12H20Z', SHADE))],
    sticksOut: true,
  },
  long: {
    near: ({ skin }) => [
      plain(
        'M-17,1C-24,-4-35,-8-45,-12C-40,2-29,12-17,9.5',
        skin,
        flat('M-19,4L-38,-6Q-30,7-19,7Z', INNER),
      ),
    ],
    far: ({ skin }) => [plain('M23,0L39,-11Q36,4 24,9Z', skin, flat('M20,-12H40V12H20Z', SHADE))],
    sticksOut: true,
  },
  ringed: {
    near: ({ skin }) => [
      rod(oval(-27, 11, 3.2), GOLD, 1.2),
      plain(
        'M-17,0C-23,-3-31,-3-38,-5C-35,5-27,12-17,10',
        skin,
        flat('M-19,3.5L-32,-0.5Q-27,7.5-19,7Z', SHADE),
      ),
    ],
    far: ({ skin }) => [plain('M23,-1L35,-5Q34,5 24,9Z', skin, flat('M20,-8H36V12H20Z', SHADE))],
    sticksOut: true,
  },
  huge: {
    near: ({ skin }) => [
      plain(
        'M-17,-2C-26,-10-40,-11-53,-9C-50,-4-47,0-43,3L-39,1.5L-39,6C-32,11-24,12-17,9',
        skin,
        flat('M-19,2C-27,-5-36,-6-45,-6C-38,0-30,8-19,6.5Z', '#d0506070'),
      ),
    ],
    far: ({ skin }) => [
      plain('M22,-4C30,-11 39,-12 47,-11C43,-1 34,7 24,8Z', skin, flat('M20,-14H48V12H20Z', SHADE)),
    ],
    sticksOut: true,
  },
  frill: {
    near: ({ skin }) => [
      plain(
        'M-17,-3L-36,-9L-30,0L-38,5L-29,8L-32,16L-16,11',
        skin,
        flat('M-40,-10H-19V18H-40Z', '#fff3d060'),
        line('M-18,1L-34,-7M-18,4L-36,5M-18,8L-30,14', SHADE, 1.5),
      ),
    ],
    sticksOut: true,
  },
} satisfies Record<string, Ears>;

export const EARS: Record<keyof typeof TABLE, Ears> = TABLE;

/** They show through any hat. */
export const HORNS = {
  curled: () => [
    solid(
      'M14,-20C17,-27 20,-31 17,-40C27,-35 28,-24 22,-16Q17,-16 14,-20Z',
      '#6a5570',
      gloss('M22,-32Q24,-28 23,-24', 1.4),
    ),
    solid(
      'M-12,-15C-21,-20-25,-33-15,-43C-15,-33-9,-28-2,-22Q-4,-15-12,-15Z',
      '#6a5570',
      line('M-18,-22L-9,-27M-20,-29L-13,-32', SHADE, 1.4),
      gloss('M-10,-25L-6,-21', 1.4),
    ),
  ],
  swept: () => [
    solid('M7,-23C4,-30 0,-35-6,-40C6,-39 15,-31 17,-20Q11,-19 7,-23Z', BONE),
    solid(
      'M-17,-14C-23,-20-28,-27-33,-36C-21,-34-11,-28-6,-20Q-9,-13-17,-14Z',
      BONE,
      line('M-21,-20L-14,-26M-26,-26L-21,-31', SHADE, 1.4),
    ),
  ],
} satisfies Record<string, Part>;
