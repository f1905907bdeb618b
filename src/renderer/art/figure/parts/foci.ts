import { flat, INK, line, oval, plain, solid } from '../../shapes';
import { GOLD, LINEN } from '../palette';
import type { Weapon } from './weapon';

/** What a caster holds in place of a weapon. */
export const FOCI = {
  flame: {
    hold: 'palm',
    tip: [0, -18],
    draw: ({ magic }, { isDropped }) =>
      isDropped
        ? []
        : [
            flat(oval(0, -19, 17), `${magic}38`),
            plain(
              'M0,-8C-12,-8-12,-19-7,-27L-4,-22Q-4,-33 4,-39Q3,-30 8,-25C13,-18 11,-8 0,-8Z',
              magic,
              flat('M0,-9C-7,-9-6,-17 1,-26C2,-20 9,-10 0,-9Z', '#fff2a8'),
            ),
          ],
  },
  tome: {
    hold: 'palm',
    tip: [0, -16],
    draw: ({ cloak, magic }) => [
      flat(oval(1, -16, 19), `${magic}38`),
      plain('M-8,-30H13V-5H-8Z', LINEN),
      solid(
        'M-10,-28H10V-2H-10Z',
        cloak,
        line('M-7,-29V0', GOLD, 1.6),
        line('M7,-29l4,4M7,-1l4,-4', GOLD, 3),
      ),
      plain('M-4,-15Q1.6,-22 7.4,-15Q1.6,-8-4,-15Z', magic, line('M1.7,-17.4v4.8', INK, 1.8)),
    ],
  },
} satisfies Record<string, Weapon>;
