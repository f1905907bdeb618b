import { flat, line, oval, plain, SHADE, solid, type Shape } from '../../shapes';
import { GOLD, type Palette } from '../palette';

/** The mouth is drawn between the two. */
interface Beard {
  chin?: Shape[];
  lip?: Shape[];
}

/** From the near ear over the cheeks to the far side. */
const CHEEKS = 'M-17,3Q-12,12-2,11.5Q10,8 19,11.5Q24,10 26,6';

const moustache = (hair: string): Shape[] => [
  plain(
    'M10.5,10C5,7.5 1,12-4,15C1,17 8,15 10.5,12.5C13,15 19,16.5 23.5,14C19,11.5 16,7.5 10.5,10Z',
    hair,
  ),
];

const TABLE = {
  moustache: ({ hair }) => ({ lip: moustache(hair) }),
  goatee: ({ hair }) => ({ chin: [plain('M3,19.5Q10,18 16,19Q15,27 10,31Q4,26 3,19.5Z', hair)] }),
  short: ({ hair, skin }) => ({
    chin: [
      solid(
        `${CHEEKS}C30,20 20,28 8,28C-8,28-19,20-17,3Z`,
        hair,
        flat(oval(9.5, 15, 6.4, 3.4), skin),
      ),
    ],
  }),
  long: ({ hair }) => ({
    chin: [
      solid(
        `${CHEEKS}C30,22 20,32 14,40L11,37L6,46C2,36-19,28-17,3Z`,
        hair,
        line('M2,23Q4,30 7,35M16,23Q15,28 13,31', SHADE, 1.4),
      ),
    ],
    lip: moustache(hair),
  }),
  braided: ({ hair }) => ({
    chin: [
      ...[0, 16].flatMap((x) => [
        plain(`M${x - 3},34Q${x - 6},41 ${x},45Q${x + 6},41 ${x + 3},34Z`, hair),
        plain(oval(x, 35, 4, 2.6), GOLD),
      ]),
      solid(
        `${CHEEKS}C31,18 26,29 18,34Q11,34 8,29Q5,34-2,34C-13,29-20,18-17,3Z`,
        hair,
        line('M-6,19Q-5,26-1,29M21,20Q20,26 17,29', SHADE, 1.4),
      ),
    ],
    lip: moustache(hair),
  }),
} satisfies Record<string, (colours: Palette) => Beard>;

export const BEARDS: Record<keyof typeof TABLE, (colours: Palette) => Beard> = TABLE;
