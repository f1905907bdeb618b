import type { Point } from '../geometry';
import { CONJURE, HURL, LOOSE_ARROW, LOOSE_BOLT, SWING, THRUST } from './attacks';
import type { Hold, Key, Stance } from './stance';

export { IMPACT } from './attacks';

export const POSES = ['idle', 'run', 'strike', 'shoot', 'cast', 'flinch', 'fall', 'cheer'] as const;
export type Pose = (typeof POSES)[number];

const ATTACKS: Record<Hold, { strike: Key[]; shoot: Key[] }> = {
  fist: { strike: THRUST.map((key) => ({ ...key, grasp: 0 })), shoot: HURL },
  oneHand: { strike: SWING, shoot: HURL },
  twoHands: { strike: SWING, shoot: HURL },
  pole: { strike: THRUST, shoot: HURL },
  staff: { strike: SWING, shoot: HURL },
  palm: { strike: HURL, shoot: HURL },
  bow: { strike: SWING, shoot: LOOSE_ARROW },
  crossbow: { strike: THRUST, shoot: LOOSE_BOLT },
};

const nudged = ([x, y]: Point, dx: number, dy: number): Point => [x + dx, y + dy];

/** Ends a pose as it began, so that it can repeat. */
const looped = (first: Key, ...others: Key[]): Key[] => [first, ...others, { ...first, at: 1 }];

function breathe({ hand, aim }: Stance): Key[] {
  return [
    { at: 0.5, hips: [0, 1.4], nod: 1.5, hand: nudged(hand, 0, -0.6), aim: aim + 2, sway: 3 },
  ];
}

function run({ hand, aim }: Stance): Key[] {
  const pace = { mood: 'fierce', ease: 'steady', lean: 13, nod: -8, aim: aim - 4 } as const;
  const flying = { ...pace, hips: [2, -4], sway: 34 } as const;
  const landed = { ...pace, hips: [2, 2], sway: 22, nod: -5, offHand: [-17, -9] } as const;
  // prettier-ignore
  return looped(
    { at: 0,    ...flying, frontFoot: [21, -7],  backFoot: [-19, -10], hand: nudged(hand, -3, 0), offHand: [-4, -13] },
    { at: 0.25, ...landed, frontFoot: [4, 0],    backFoot: [-3, -10] },
    { at: 0.5,  ...flying, frontFoot: [-15, -10], backFoot: [17, -7],  hand: nudged(hand, 1, -5), offHand: [-27, -14] },
    { at: 0.75, ...landed, frontFoot: [3, -10],  backFoot: [0, 0] },
  );
}

function flinch({ hand, aim }: Stance): Key[] {
  const arms = { hand: nudged(hand, 2, -7), aim: aim + 22, offHand: [-25, -17], grasp: 0 } as const;
  // prettier-ignore
  return [
    { at: 0.2,  mood: 'hurt', ...arms, hips: [-8, 1], lean: -17, nod: -11, frontFoot: [8, -6], backFoot: [-14, 0], sway: -12, ease: 'slower' },
    { at: 0.65, mood: 'hurt', hips: [-4, 3], lean: 4, nod: 7, backFoot: [-14, 0], sway: 8 },
  ];
}

function fall({ aim }: Stance): Key[] {
  const thrown = { hand: [30, -26], aim: aim + 30, offHand: [-27, -22], grasp: 0 } as const;
  const limp = { hand: [15, -3], offHand: [-15, -3], grasp: 0, drop: 1, sway: -14 } as const;
  const lying = { ...limp, mood: 'dead', roll: -86, shift: [34, -12], nod: 4 } as const;
  // prettier-ignore
  return [
    { at: 0.18, mood: 'hurt', ...thrown, hips: [-4, 0], lean: -15, nod: -12, frontFoot: [12, -5], ease: 'slower' },
    { at: 0.42, mood: 'hurt', ...thrown, roll: -40, shift: [12, -17], lean: -6, frontFoot: [17, -7], sway: -12, drop: 0.25, ease: 'steady' },
    { at: 0.7,  ...lying, mood: 'hurt', hand: [28, -16], frontFoot: [19, -5], ease: 'faster' },
    { at: 0.83, ...lying, roll: -82, shift: [34, -17], nod: 9, hand: [24, -10], frontFoot: [16, -3], ease: 'slower' },
    { at: 1,    ...lying, ease: 'faster' },
  ];
}

function cheer(): Key[] {
  const glad = { mood: 'joy', grasp: 0 } as const;
  // prettier-ignore
  return looped(
    { at: 0,   ...glad, hips: [0, 4], lean: 3, hand: [33, -26], aim: 18, offHand: [-25, -16], ease: 'faster' },
    { at: 0.5, ...glad, shift: [0, -14], lean: -5, nod: -8, hand: [35, -42], aim: 15, offHand: [-32, -33], frontFoot: [13, -4], backFoot: [-13, -5], sway: 22, ease: 'slower' },
  );
}

export const KEYS: Record<Pose, (rest: Stance, hold: Hold) => Key[]> = {
  idle: breathe,
  run,
  strike: (_, hold) => ATTACKS[hold].strike,
  shoot: (_, hold) => ATTACKS[hold].shoot,
  cast: () => CONJURE,
  flinch,
  fall,
  cheer,
};
