import { apply, mixPoints, mix, place, within, type Matrix, type Point } from '../geometry';
import type { Build } from './figure';
import type { Weapon } from './parts/weapon';
import type { Stance } from './stance';

const HIP_HEIGHT = 22;
const ANKLE_HEIGHT = 7;
const ARM_LENGTH = 23;
const LEG_LENGTH = 15.5;
/** How far a bowstring goes back at full draw. */
const DRAW_LENGTH = 30;

export interface Limb {
  from: Point;
  /** The elbow or the knee. */
  bend: Point;
  to: Point;
}

/** A stance worked out for one build. Everything but `root` is placed within `root`. */
export interface Skeleton {
  root: Matrix;
  torso: Matrix;
  /** What hangs from the shoulders, and swings. */
  cape: Matrix;
  tail: Matrix;
  head: Matrix;
  weapon: Matrix;
  /** Where the off hand would hold the weapon, in the weapon's own terms. */
  grip: Point;
  arm: Limb;
  offArm: Limb;
  frontLeg: Limb;
  backLeg: Limb;
}

export function skeletonOf(build: Build, stance: Stance, weapon?: Weapon): Skeleton {
  const { wide, tall, stoop } = build;
  const lean = stance.lean + stoop;
  const hips: Point = [stance.hips[0], (stance.hips[1] - HIP_HEIGHT) * tall];
  const spine = place(hips, lean);
  const onBody = ([x, y]: Point): Point => apply(spine, [x * wide, y * tall]);
  // Hands keep their distance from the head, which is as big on a slight body as on any other.
  const reach = ([x, y]: Point): Point =>
    apply(spine, [x * mix(1, wide, 0.3) + stoop / 2, y * tall - stoop / 2]);

  const hand = reach(stance.hand);
  const onGround: Point = [weapon?.hold === 'bow' ? 8 : -4, 4];
  const held = place(
    mixPoints(hand, onGround, stance.drop),
    mix(stance.lean + stance.aim, 92, stance.drop),
  );
  const body = place(stance.shift, stance.roll);
  // A dropped weapon leaves the body's roll behind.
  const unrolled = within(
    place([0, 0], -stance.roll * stance.drop),
    place([-stance.shift[0] * stance.drop, -stance.shift[1] * stance.drop]),
  );
  const [gripX, gripY] = weapon?.grip ?? [0, 9];
  const grip: Point = [gripX - DRAW_LENGTH * stance.pull, gripY];
  const offHand = mixPoints(reach(stance.offHand), apply(held, grip), stance.grasp);

  const leg = (side: number, [x, y]: Point): Limb =>
    limb(onBody([side * 6.5, 0]), [x * wide, y * tall - ANKLE_HEIGHT], LEG_LENGTH * tall, -1);

  return {
    root: within(place([0, 0], 0, build.size), body),
    torso: place(hips, lean, wide, tall),
    cape: place(onBody([0, -29]), lean / 2 + stance.sway, wide, tall),
    tail: place(onBody([-10, 0]), stance.sway / 2 + stance.roll * 0.6),
    head: within(place(onBody([1, -30]), stance.lean + stance.nod), place([1 + stoop / 3, -19])),
    weapon: within(unrolled, held),
    grip,
    arm: limb(onBody([9, -23]), hand, ARM_LENGTH * tall, 1),
    offArm: limb(onBody([-11 + 3 * stance.grasp, -23]), offHand, ARM_LENGTH * 0.92 * tall, 1),
    frontLeg: leg(1, stance.frontFoot),
    backLeg: leg(-1, stance.backFoot),
  };
}

/** Bends to one side if the ends are nearer than its length, and stretches if they are further. */
function limb(from: Point, to: Point, length: number, side: 1 | -1): Limb {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const span = Math.hypot(dx, dy) || 1;
  const out = (side * Math.sqrt(Math.max(length ** 2 - span ** 2, 4))) / 2 / span;
  const [x, y] = mixPoints(from, to, 0.5);
  return { from, bend: [x - dy * out, y + dx * out], to };
}
