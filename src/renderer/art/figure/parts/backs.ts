import { place } from '../../geometry';
import { flat, INK, line, moved, oval, plain, rod, SHADE, solid } from '../../shapes';
import { DARK_LEATHER, FUR, GOLD, LEATHER, LINEN, WOOD, type Part } from '../palette';

interface Back {
  /** What swings is drawn from the neck, and the rest from the hips. */
  swings: boolean;
  draw: Part;
}

const FOLDS = line('M-14,12Q-19,26-20,42M-7,20L-9,44', SHADE, 2);

export const BACKS = {
  cape: {
    swings: true,
    draw: ({ cloak, trim }) => [
      solid(
        'M-11,-2C-22,6-25,26-33,41Q-22,47-12,44Q0,47 12,41L10,-2Z',
        cloak,
        FOLDS,
        line('M-33,41Q-22,47-12,44Q0,47 12,41', trim, 4),
      ),
    ],
  },
  tatters: {
    swings: true,
    draw: ({ cloak }) => [
      solid(
        'M-11,-2C-22,6-26,24-35,40L-27,37L-25,46L-18,38L-13,46L-6,38L2,44L11,38L10,-2Z',
        cloak,
        FOLDS,
      ),
    ],
  },
  quiver: {
    swings: false,
    draw: ({ trim }) =>
      moved(
        place([-17, -16], -42),
        ...[-3.5, 3.5, 0].flatMap((x) => [
          rod(`M${x},-8V-20`, LINEN, 0.8),
          plain(`M${x},-16l-3,-3v-7l3,2l3,-2v7Z`, trim),
        ]),
        solid('M-6,-11H6L5,14Q0,18-5,14Z', LEATHER, flat('M-7,-11H7V-7H-7Z', GOLD)),
      ),
  },
  pack: {
    swings: false,
    draw: () => [
      solid(
        'M-10,-27H-24Q-31,-26-31,-16V-7Q-30,-1-22,-1H-10Z',
        LEATHER,
        line('M-31,-17Q-22,-13-12,-17', DARK_LEATHER),
      ),
      plain(oval(-25, -29, 7, 6), FUR, line('M-25,-29q3,-1 2,-3q-5,-2-6,3q1,4 6,3', SHADE, 1.3)),
    ],
  },
  lute: {
    swings: false,
    draw: () =>
      moved(
        place([-25, -6], -28),
        rod('M0,-10V-31', DARK_LEATHER, 3),
        plain('M-3.4,-30H3.4L2.6,-39H-2.6Z', WOOD),
        solid(
          'M0,-17C6,-14 12,-4 11,3C10,14-10,14-11,3C-12,-4-6,-14 0,-17Z',
          '#e6a955',
          flat(oval(0, -3, 3.2), INK),
          line('M-4,6H4', INK, 1.8),
          line('M-1,-17V6M1,-17V6', LINEN, 0.5),
        ),
      ),
  },
} satisfies Record<string, Back>;

export const TAILS = {
  barbed: ({ skin }) => [
    rod('M0,0C-10,14-28,12-27,-4', skin, 3),
    plain('M-27,-15Q-21,-8-21,-2L-27,-4L-33,-1Q-32,-8-27,-15Z', skin),
  ],
  scaled: ({ skin }) => [
    plain('M-9,1L-14,-4L-16,5L-22,0L-23,7Z', FUR),
    solid('M2,-6C-8,2-22,11-37,0C-33,18-10,20 6,8Z', skin),
  ],
} satisfies Record<string, Part>;
