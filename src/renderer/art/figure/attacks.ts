// Each attack winds up, lands at IMPACT, follows through and comes back to rest.
import type { Key, Stance } from './stance';

/** The progress at which a strike lands, a shot leaves and a spell goes off. */
export const IMPACT = 0.5;

const COILED: Partial<Stance> = { hips: [-5, 2], frontFoot: [11, -3], backFoot: [-12, 0] };
const LUNGE: Partial<Stance> = { hips: [10, 4], frontFoot: [24, 0], backFoot: [-11, 0], sway: 24 };
const BRACED: Partial<Stance> = { hips: [-1, 2], frontFoot: [14, 0], backFoot: [-13, 0] };

// prettier-ignore
export const SWING: Key[] = [
  { at: 0.26,   mood: 'fierce', ...COILED, lean: -17, nod: -4, hand: [41, -51], aim: -8,  offHand: [0, -13], grasp: 0 },
  { at: 0.39,   mood: 'fierce', ...COILED, lean: -22, nod: -3, hand: [41, -56], aim: -20, offHand: [3, -14], grasp: 0 },
  { at: IMPACT, mood: 'shout',  ...LUNGE,  lean: 15,  nod: -7, hand: [35, -26], aim: 72,  offHand: [-25, -14], smear: 1, ease: 'faster' },
  { at: 0.68,   mood: 'shout',  ...LUNGE,  lean: 20,  nod: -8, hand: [31, -18], aim: 92,  offHand: [-26, -17], ease: 'slower' },
];

// prettier-ignore
export const THRUST: Key[] = [
  { at: 0.28,   mood: 'fierce', ...COILED, lean: -10, nod: 8,  hand: [12, -12], aim: 92, grasp: 1 },
  { at: 0.38,   mood: 'fierce', ...COILED, lean: -13, nod: 10, hand: [7, -11],  aim: 96, grasp: 1 },
  { at: IMPACT, mood: 'shout',  ...LUNGE,  lean: 13,  nod: -9, hand: [33, -21], aim: 73, grasp: 1, ease: 'faster' },
  { at: 0.68,   mood: 'shout',  ...LUNGE,  lean: 16,  nod: -9, hand: [34, -22], aim: 72, grasp: 1, ease: 'slower' },
];

// prettier-ignore
export const LOOSE_ARROW: Key[] = [
  { at: 0.16,   mood: 'stern',  ...BRACED, hand: [37, -20], aim: 6, grasp: 1 },
  { at: 0.42,   mood: 'aiming', ...BRACED, lean: -7, nod: 7, hand: [46, -18], aim: 4, grasp: 1, pull: 0.95 },
  { at: IMPACT, mood: 'aiming', ...BRACED, lean: -8, nod: 8, hand: [46, -18], aim: 4, grasp: 1, pull: 1 },
  { at: 0.54,   mood: 'fierce', ...BRACED, lean: -3, nod: 2, hand: [48, -19], aim: 4, offHand: [-16, -22], sway: 10, ease: 'slower' },
  { at: 0.74,   mood: 'fierce', ...BRACED, lean: 1,  hand: [45, -19], aim: 14, offHand: [-26, -22], sway: 5, ease: 'slower' },
];

// prettier-ignore
export const LOOSE_BOLT: Key[] = [
  { at: 0.28,   mood: 'stern',  ...BRACED, lean: 3,   nod: 5, hand: [31, -19], aim: 85 },
  { at: IMPACT, mood: 'aiming', ...BRACED, lean: 5,   nod: 6, hand: [31, -20], aim: 83 },
  { at: 0.6,    mood: 'fierce', ...BRACED, lean: -11, nod: 2, hand: [27, -19], aim: 80, hips: [-6, 1], sway: -6, ease: 'slower' },
  { at: 0.76,   mood: 'fierce', ...BRACED, lean: -4,  hand: [24, -17], aim: 78 },
];

// prettier-ignore
export const HURL: Key[] = [
  { at: 0.36,   mood: 'fierce', ...COILED, lean: -12, nod: 8,  hand: [39, -27], aim: 8,  offHand: [-6, -15],  grasp: 0, glow: 0.7 },
  { at: IMPACT, mood: 'shout',  ...LUNGE,  lean: 10,  nod: -6, hand: [34, -23], aim: 46, offHand: [-27, -19], grasp: 0, glow: 1, ease: 'faster' },
  { at: 0.7,    mood: 'shout',  ...LUNGE,  lean: 13,  nod: -6, hand: [34, -21], aim: 50, offHand: [-28, -20], grasp: 0, ease: 'slower' },
];

// prettier-ignore
export const CONJURE: Key[] = [
  { at: 0.3,    mood: 'rapt',  hips: [0, 4],  lean: 6,  nod: 9,   hand: [30, -17], aim: 4,  offHand: [2, -14],   grasp: 0, glow: 0.45 },
  { at: IMPACT, mood: 'shout', shift: [0, -7], lean: -7, nod: -7, hand: [35, -38], aim: 16, offHand: [-31, -30], grasp: 0, glow: 1, sway: 26, ease: 'slower' },
  { at: 0.72,   mood: 'shout', shift: [0, -5], lean: -5, nod: -5, hand: [35, -36], aim: 15, offHand: [-31, -27], grasp: 0, glow: 0.6, sway: 16 },
];
