// What clothes and armour share. The hips are the origin, and the neck is at (0, −30).
import { flat, gloss, plain, SHADE, solid, type Shape } from '../../shapes';
import { DARK_LEATHER, GOLD, type Palette } from '../palette';

/** A limb without a colour is bare. */
export interface Outfit {
  body: Shape[];
  sleeve?: string;
  hasWideSleeves?: boolean;
  cuff?: string;
  gloves?: string;
  /** About the shoulder joint. */
  shoulder?: Shape[];
  trousers?: string;
  boots?: string;
  /** Of the limbs, where 1 is usual. */
  girth?: number;
}

export type Tailor = (colours: Palette) => Outfit;

export const TROUSERS = '#4f4662';

/** From the near hip over the shoulders to the far one. A hem leads back. */
const SHOULDERS = 'M-14.5,-9C-17,-20-16,-29-9,-32H9C15,-29 16.5,-20 14,-9';

export const CUTS = {
  vest: `${SHOULDERS}L14,-3Q0,1-14.5,-3Z`,
  tunic: `${SHOULDERS}L17.5,5Q0,10-18,5Z`,
  ragged: `${SHOULDERS}L17,6L11,3L8,9L2,4L-3,9L-8,3L-13,8L-18,4Z`,
  robe: `${SHOULDERS}Q17,4 21,16Q0,21-22,16Q-17,4-14.5,-9Z`,
  tattered: `${SHOULDERS}Q17,4 22,18L14,14L9,20L3,14L-4,20L-9,14L-16,19L-18,15L-24,17Q-17,4-14.5,-9Z`,
};

/** A garment, with the shadow that the head casts on it. */
export function torso(cut: keyof typeof CUTS, colour: string, ...inside: Shape[]): Shape {
  return solid(CUTS[cut], colour, ...inside, flat('M-18,-34H18V-26Q4,-21-18,-27Z', SHADE));
}

export function belt(colour = DARK_LEATHER, buckle = GOLD): Shape[] {
  return [
    plain('M-15,-10Q0,-7 14.6,-10L15.4,-4.6Q0,-1.6-15.8,-4.6Z', colour),
    plain('M1,-9.4H8V-2.4H1Z', buckle, flat('M3.4,-7H5.6V-4.8H3.4Z', colour)),
  ];
}

export function sash(colour: string): Shape[] {
  return [
    plain('M4,-6L2,8L7,7L8,0L11,6L14,3L8,-7Z', colour),
    plain('M-15,-11Q0,-8 14.6,-11L15.4,-5Q0,-2-15.8,-5Z', colour),
  ];
}

export function pauldron(colour: string, edge = colour): Shape[] {
  const plate = 'M-8,3C-10,-9 8,-10 8,2Q0,6-8,3Z';
  return [
    plain(
      plate,
      colour,
      flat('M-10,0Q0,3 10,-1V8H-10Z', edge),
      flat('M-10,-8H-4Q-6,0-2,8H-10Z', SHADE),
      gloss('M0,-4Q3,-4 4.6,-2', 1.6),
    ),
  ];
}

/** Repeats a small path, given in relative terms, over the body in staggered rows. */
export function pattern(motif: string, stepX: number, stepY: number): string {
  const marks: string[] = [];
  for (let row = 0; row * stepY < 38; row++) {
    for (let x = -19 + ((row % 2) * stepX) / 2; x < 18; x += stepX) {
      marks.push(`M${x},${row * stepY - 28}${motif}`);
    }
  }
  return marks.join('');
}
