import { INK, oval } from '../shapes';
import { fill, inked, rod, star, stroke } from '../stage/brush';
import type { Pen } from '../stage/sprite';
import type { Prop } from './land';

const BARK = '#7a5238';
const PINE =
  'M0,-124L22,-88L12,-89L33,-54L20,-56L43,-16Q0,-6 -43,-16L-20,-56L-33,-54L-12,-89L-22,-88Z';
const CROWN =
  'M-44,-52a24,24 0 0 1 -10,-42a27,27 0 0 1 32,-30a28,28 0 0 1 50,2a25,25 0 0 1 27,30a23,23 0 0 1 -11,40a40,26 0 0 1 -44,4a40,26 0 0 1 -44,-4z';

export function shadow(pen: Pen, radius: number): void {
  fill(pen, oval(radius * 0.1, 0, radius, radius * 0.18), '#140a2833');
}

/** A tree so far off that it is one colour. */
export const farPine =
  (colour: string): Prop =>
  (pen) =>
    fill(pen, `${PINE}M-5,-14h10v30h-10z`, colour);
export const farOak =
  (colour: string): Prop =>
  (pen) => {
    fill(pen, CROWN, colour);
    fill(pen, 'M-7,-60h14l3,80h-20z', colour);
  };

export const pine =
  (needles: string, snow?: string): Prop =>
  (pen) => {
    shadow(pen, 38);
    inked(pen, 'M-6,-16h12l1,17h-14z', BARK);
    inked(
      pen,
      PINE,
      needles,
      'M0,-124L22,-88L12,-89L33,-54L20,-56L43,-16Q26,-12 10,-11L4,-52L-20,-56L6,-60L2,-86L-12,-89L4,-93Z',
    );
    if (!snow) return;
    fill(
      pen,
      'M0,-121L15,-97L6,-100L0,-93L-7,-100L-15,-97ZM-12,-86L-28,-58L-14,-64L-6,-58L2,-68L12,-62L4,-80ZM-20,-53L-38,-19L-22,-26L-12,-20L-4,-32L10,-26L0,-46Z',
      snow,
    );
  };

export const oak =
  (leaves: string): Prop =>
  (pen) => {
    shadow(pen, 50);
    inked(
      pen,
      'M-16,1q9,-10 7,-56h18q-2,46 9,56z',
      BARK,
      'M-9,-55h18q-2,46 9,56h-13q-3,-20 -2,-40l-12,-2z',
    );
    inked(
      pen,
      CROWN,
      leaves,
      'M55,-92a23,23 0 0 1 -11,40a40,26 0 0 1 -44,4a40,26 0 0 1 -44,-4q-12,-3 -17,-12q18,6 30,-4q16,12 34,-2q22,6 28,-14q16,2 24,-8z',
      'M-44,-98q2,-20 24,-17q10,-20 32,-14q-18,4 -22,22q-20,-6 -34,9z',
    );
    stroke(pen, 'M8,-104q8,8 16,0M-30,-84q7,7 14,0M14,-84q6,6 12,0', `${INK}55`, 2);
  };

export const deadTree =
  (bark: string): Prop =>
  (pen) => {
    shadow(pen, 36);
    rod(
      pen,
      'M-28,-92l-4,-24l10,-16M-44,-96l-18,4l-8,-14M30,-104l16,-4l8,-18M16,-122l-8,-22M46,-66l16,8l12,-8',
      bark,
      2.5,
    );
    rod(
      pen,
      'M-2,-58q-14,-28 -42,-38M4,-72q26,-18 26,-32q-12,-8 -14,-18M4,-46q22,-2 42,-20',
      bark,
      6,
    );
    inked(
      pen,
      'M-22,1q16,-10 13,-38q-2,-20 2,-34l8,6l8,-12q3,24 1,44q0,24 14,34z',
      bark,
      'M9,-77q3,24 1,44q0,24 14,34h-16q-8,-30 1,-78z',
    );
    fill(pen, oval(-1, -36, 3.5, 6), INK);
  };

export const bush =
  (leaves: string, berries?: string): Prop =>
  (pen) => {
    shadow(pen, 42);
    inked(
      pen,
      'M-38,0a15,15 0 0 1 4,-24a19,19 0 0 1 30,-13a17,17 0 0 1 29,11a15,15 0 0 1 13,26z',
      leaves,
      'M-38,0q10,-10 22,-6q14,-10 26,-4q16,-4 15,-16a15,15 0 0 1 13,26z',
      'M-29,-24q4,-16 20,-11q-12,2 -20,11z',
    );
    if (berries)
      fill(pen, oval(-18, -17, 3, 3) + oval(4, -26, 3, 3) + oval(16, -16, 3, 3), berries);
  };

export const boulder =
  (stone: string, cap?: string): Prop =>
  (pen) => {
    shadow(pen, 44);
    inked(
      pen,
      'M-36,0l3,-24l17,-18l26,3l17,17l4,22z',
      stone,
      'M10,-39l17,17l4,22h-30l9,-20z',
      'M-33,-24l17,-18l14,2l-16,14z',
    );
    if (cap) inked(pen, 'M-31,-27l15,-15l26,3l11,11q-8,6 -15,0q-8,8 -17,0q-10,7 -20,1z', cap);
    inked(pen, 'M18,3l4,-14l14,-4l10,9l1,9z', stone, 'M36,-15l10,9l1,9h-13z');
  };

export const tuft =
  (colour: string): Prop =>
  (pen, luck) => {
    const blades =
      luck < 0.5
        ? 'M-8,0q0,-8 -6,-13q8,2 11,9q-1,-10 3,-16q3,7 2,16q4,-7 10,-8q-5,6 -5,12z'
        : 'M-5,0q0,-6 -4,-10q6,2 8,6q1,-7 6,-10q-2,7 0,14z';
    fill(pen, blades, colour);
  };

export const pebbles =
  (stone: string): Prop =>
  (pen, luck) => {
    const shape = luck < 0.5 ? 'M-8,0l2,-6l8,-2l6,4v4zM11,3l1,-4h5l2,4z' : 'M-5,0l1,-4l6,-1l4,5z';
    fill(pen, shape, stone);
    stroke(pen, shape, `${INK}70`, 1.6);
  };

export const flowers =
  (...petals: string[]): Prop =>
  (pen, luck) => {
    const colour = petals[Math.floor(luck * petals.length)] ?? '#fff';
    stroke(pen, 'M0,0v-9M10,4v-7', '#3c7a3a', 1.6);
    for (const [x, y] of [
      [0, -11],
      [10, 6],
    ] as const) {
      pen.translate(x, y);
      fill(pen, star(5, 3.4, 1.6), colour);
      stroke(pen, star(5, 3.4, 1.6), colour, 2);
      fill(pen, oval(0, 0, 1.6, 1.6), '#f0a92c');
    }
  };

export const toadstool =
  (cap: string): Prop =>
  (pen) => {
    inked(pen, 'M-4,0l1,-10h6l1,10z', '#f3e6cc');
    inked(pen, 'M-12,-9a12,11 0 0 1 24,0z', cap);
    fill(pen, oval(-4, -14, 2.2, 1.8) + oval(4, -13, 1.6, 1.4), '#fff6e2');
  };

export const fern =
  (leaves: string): Prop =>
  (pen) => {
    for (const leaf of [
      'M0,0q30,-34 66,-16q-34,-2 -66,16z',
      'M0,0q-30,-40 -58,-30q30,4 58,30z',
      'M0,0q14,-54 52,-52q-22,22 -52,52z',
      'M0,0q-14,-40 4,-74q16,36 -4,74z',
    ]) {
      inked(pen, leaf, leaves);
    }
  };
