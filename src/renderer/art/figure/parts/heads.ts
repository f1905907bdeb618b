// Every head has the same crown, so that all hair and every hat fit it.
import { flat, gloss, INK, line, oval, plain, SHADE, solid, type Shape } from '../../shapes';
import { BONE, RED, type Palette, type Part } from '../palette';
import { MOUTHS, type Mouth } from './mouths';

export interface Head {
  draw: (colours: Palette, marks: Shape[]) => Shape[];
  mouth: Mouth;
  nose?: Part;
  /** Juts out of any hood, and carries the mouth and the nose. */
  muzzle?: Part;
}

const CROWN = 'M-24,-2C-24,-17-13,-24 1,-24C15,-24 25,-16 25,-2';
const ROUND_JAW = 'C25,2 26.5,6 26,10C25,18 16,22.5 6,22.5C-12,22.5-24,14-24,-2Z';
const BLUSH = flat(oval(-6, 11, 4.2, 2.5) + oval(22, 11, 2.8, 2.3), '#ff5a5a38');

function skull(jaw: string, ...details: Shape[]): Head['draw'] {
  const shine = gloss('M6,-19.5Q13,-18.5 17,-14.5');
  return ({ skin }, marks) => [solid(CROWN + jaw, skin, shine, ...details, ...marks)];
}

const smallNose: Part = () => [line('M10.5,6.5Q13.4,8.6 10.4,9.8', '#5a2a30b0', 1.3)];
const bigNose: Part = ({ skin }) => [
  plain(
    'M8,4.5C12,2 17.5,5.5 16.5,9C15.5,12 8,12.4 6.5,9.4',
    skin,
    flat(oval(11, 11, 7, 3), '#e0404038'),
    gloss('M12,5.8L13.6,6.6', 1.5),
  ),
];

export const HEADS = {
  round: { draw: skull(ROUND_JAW, BLUSH), mouth: MOUTHS.human, nose: smallNose },
  fine: {
    draw: skull('C25,2 26,5 25.4,8.5C24,16 16,22 9,23C-8,22-24,13-24,-2Z', BLUSH),
    mouth: MOUTHS.human,
    nose: smallNose,
  },
  rugged: {
    draw: skull('C25,3 26.5,8 26,13C25,20 18,23 6,23C-14,23-24,16-24,-2Z', BLUSH),
    mouth: MOUTHS.human,
    nose: bigNose,
  },
  orc: {
    draw: skull('C25,3 28,8 28,14C28,22 19,24.5 7,24.5C-15,24.5-25,18-24,-2Z'),
    mouth: MOUTHS.tusked,
    nose: () => [
      line('M6.5,7Q10,4 13.5,7', SHADE, 2),
      line('M8,9.2l0.6,-0.6M12.4,9.2l-0.6,-0.6', INK, 1.7),
    ],
  },
  goblin: {
    draw: skull('C25,2 27,6 26,10C24,18 16,22 8,22.5C-10,22-24,13-24,-2Z'),
    mouth: MOUTHS.wide,
    nose: ({ skin }) => [
      plain('M9,4C16,4 28,7 33,11.5C25,13 14,12 8.5,10', skin, line('M8,11.5L33,12.5', SHADE, 4)),
    ],
  },
  zombie: {
    draw: skull(
      'C25,2 26,6 25,10C24,20 18,25 7,24.5C-8,24-13,18-17,14C-22,10-24,5-24,-2Z',
      flat(oval(-14, -12, 7, 5) + oval(21, 14, 4, 3), '#3c6a5038'),
      line('M-14,6L-6,16M-14.5,10.5L-10,7.4M-11.5,14.5L-7,11.2', INK, 1.1),
    ),
    mouth: MOUTHS.rotten,
    nose: () => [line('M9.4,8v1.2M12,8v1.2', INK, 1.4)],
  },
  skull: {
    draw: skull(
      'C25,2 27,6 26,9C25,12 22,12 21.5,14L21,18.5Q8,20.5-5,18L-7,14C-17,15-24,9-24,-2Z',
      line('M-8,-23L-6,-17L-10,-13M-6,-17L-2,-15', INK, 1.1),
    ),
    mouth: MOUTHS.jawbone,
    nose: () => [flat('M9.6,7L12.4,12.4L9.6,11.6L6.8,12.4Z', INK)],
  },
  dragon: {
    draw: skull(
      'C26,2 30,2 34,3C39,4.5 39,12 36,16C32,22 20,23.5 6,23C-12,22.5-24,14-24,-2Z',
      flat('M-6,24Q0,15 18,15.5Q30,15.5 38,11V26Z', '#fff3d070'),
      line('M-15,-9q3,3.5 6,0M-9,-15q3,3.5 6,0M-14,10q3,3.5 6,0M1,-17q3,3.5 6,0', SHADE, 1.5),
    ),
    muzzle: ({ skin }) => [
      plain(
        'M23.5,2.4C27,1.6 31,2.2 34,3C39,4.5 39,12 36,16C32,22 22,23.2 14,23.2',
        skin,
        flat('M10,26V15.6Q30,15.5 38,11V26Z', '#fff3d070'),
      ),
    ],
    mouth: MOUTHS.snout,
    nose: () => [line('M27.5,7l1.6,0.8M34,6.4l0.8,0.8', INK, 1.8)],
  },
} satisfies Record<string, Head>;

/** Painted on the skin. */
export const MARKS = {
  freckles: () => [line('M-8,10h0M-4.5,11.5h0M-7.5,13h0M20,10.5h0M22.5,12h0', '#9a4a2a90', 1.4)],
  scar: () => [line('M-8,5L-4,16M-9,10.5L-4.5,8.6M-7.6,14L-3,12', '#9a3a40', 1.2)],
  stripes: () => [line('M-14,8L-4,10.4M-13,13L-5,14.6M21,10L27,8.6', RED, 2.4)],
  band: ({ cloth }) => [flat('M-25,-2L27,-3V7.5L-25,6Z', `${cloth}b0`)],
  bonePaint: () => [flat('M-8,-14H27V8L22,12L19,8H-1L-4,14L-8,7Z', `${BONE}d8`)],
  stubble: () => [flat('M-19,6Q-8,14 3,11Q10,9 16,11Q22,12 27,8V26H-19Z', '#3a2a4030')],
} satisfies Record<string, Part>;
