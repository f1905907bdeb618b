import { mix, mixPoints, type Point } from '../geometry';
import type { Mood } from './parts/faces';

/** Where the joints are at one moment. Angles are degrees, clockwise. */
export interface Stance {
  /** From where they are at rest. */
  hips: Point;
  lean: number;
  nod: number;
  /** The weapon hand, from the hips. It leans with the body. */
  hand: Point;
  /** Of the weapon, from upright. */
  aim: number;
  offHand: Point;
  /** From 0 to 1: how far the off hand has gone to the weapon's second grip or string. */
  grasp: number;
  /** From 0 to 1: how far a bowstring is drawn. */
  pull: number;
  frontFoot: Point;
  backFoot: Point;
  /** How far capes, tails and long hair swing out. */
  sway: number;
  /** From 0 to 1: the light of a spell. */
  glow: number;
  /** From 0 to 1: the streak behind a swung weapon. */
  smear: number;
  /** The whole figure is turned about its feet, and moved. */
  roll: number;
  shift: Point;
  /** From 0 to 1: the weapon's way from the hand to the ground. */
  drop: number;
}

const AT_EASE: Stance = {
  hips: [0, 0],
  lean: 0,
  nod: 0,
  hand: [23, -8],
  aim: 0,
  offHand: [-20, -6],
  grasp: 0,
  pull: 0,
  frontFoot: [9, 0],
  backFoot: [-9, 0],
  sway: 0,
  glow: 0,
  smear: 0,
  roll: 0,
  shift: [0, 0],
  drop: 0,
};

/** How a figure stands, for each way of holding a weapon. */
export const RESTS = {
  fist: AT_EASE,
  oneHand: { ...AT_EASE, hand: [30, -12], aim: 27 },
  twoHands: { ...AT_EASE, hand: [23, -13], aim: 42, grasp: 1 },
  pole: { ...AT_EASE, hand: [34, -16], aim: 13 },
  staff: { ...AT_EASE, hand: [35, -16], aim: 13 },
  palm: { ...AT_EASE, hand: [38, -13], aim: 8 },
  bow: { ...AT_EASE, hand: [39, -16], aim: 17 },
  crossbow: { ...AT_EASE, hand: [25, -13], aim: 74, grasp: 1 },
} satisfies Record<string, Stance>;

export type Hold = keyof typeof RESTS;

const EASINGS = {
  smooth: (share: number) => share * share * (3 - 2 * share),
  steady: (share: number) => share,
  faster: (share: number) => share * share,
  slower: (share: number) => 1 - (1 - share) ** 2,
};

/** A moment of a pose. What it leaves out is as at rest. */
export interface Key extends Partial<Stance> {
  at: number;
  /** How the figure gets here from the key before. */
  ease?: keyof typeof EASINGS;
  /** The face on the way here. */
  mood?: Mood;
}

export function stanceAt(rest: Stance, keys: Key[], progress: number): Stance & { mood?: Mood } {
  const last = keys.findLast(({ at }) => at < progress) ?? keys.find(({ at }) => at === 0);
  const from = { ...rest, at: 0, ...last };
  const to: Stance & Key = { ...rest, at: 1, ...keys.find(({ at }) => at >= progress) };
  const elapsed = to.at > from.at ? (progress - from.at) / (to.at - from.at) : 1;
  const share = EASINGS[to.ease ?? 'smooth'](elapsed);

  const joints = (Object.keys(rest) as (keyof Stance)[]).map((joint) => {
    const [start, end] = [from[joint], to[joint]];
    return typeof start === 'number'
      ? [joint, mix(start, end as number, share)]
      : [joint, mixPoints(start, end as Point, share)];
  });
  return {
    ...(Object.fromEntries(joints) as Stance),
    mood: progress > 0 || to.at === 0 ? to.mood : undefined,
  };
}
