import {
  apply,
  IDENTITY,
  mix,
  place,
  within,
  type Box,
  type Matrix,
  type Point,
} from '../geometry';
import { INK, silhouette, type Layer, type Shape } from '../shapes';
import { BUILDS, type Figure } from './figure';
import { glow, smear } from './flourishes';
import { drawHead } from './head';
import { drawArm, drawHand, drawLeg, groundShadow } from './limbs';
import { ARMOUR } from './parts/armour';
import { BACKS, TAILS } from './parts/backs';
import { CLOTHES } from './parts/clothes';
import type { Outfit } from './parts/outfit';
import { SHIELDS } from './parts/shields';
import type { Weapon } from './parts/weapon';
import { WEAPONS } from './parts/weapons';
import { IMPACT, KEYS, type Pose } from './poses';
import { skeletonOf } from './skeleton';
import { RESTS, stanceAt, type Hold } from './stance';

/** Holds every pose, but for the tip of a pike or a lance. A figure faces right, with its feet at the origin. */
export const FIGURE_BOX: Box = { x: -108, y: -168, width: 246, height: 212 };
/** Holds every figure at rest. */
export const STANDING_BOX: Box = { x: -64, y: -142, width: 150, height: 152 };

const OUTFITS = { ...CLOTHES, ...ARMOUR };

interface Anchors {
  /** Its top, hat included. */
  head: Point;
  face: Point;
  chest: Point;
  hand: Point;
  /** A blade's point, a staff's gem, or where an arrow leaves. */
  tip: Point;
}

export interface FigureDrawing {
  layers: Layer[];
  shadow: Shape;
  anchors: Anchors;
}

/** @param progress through the pose, from 0 to 1 */
export function drawFigure(figure: Figure, pose: Pose = 'idle', progress = 0): FigureDrawing {
  const wielded = (pose === 'strike' && figure.sidearm) || figure.weapon;
  const weapon: Weapon | undefined = wielded && WEAPONS[wielded];
  const hold = weapon?.hold ?? 'fist';
  const stance = stanceAt(RESTS[hold], KEYS[pose](RESTS[hold], hold), progress);
  if (figure.shield || figure.secondWeapon) stance.grasp = 0;

  const build = BUILDS[figure.build];
  const bones = skeletonOf(build, stance, weapon);
  const outfit: Outfit = OUTFITS[figure.outfit](figure);
  if (figure.isBarefoot) outfit.boots = undefined;
  const head = drawHead(figure, stance.mood ?? figure.mood);
  const glove = outfit.gloves ?? figure.skin;
  const handling = {
    grip: bones.grip,
    isLoaded: hasArrow(hold, pose, progress),
    isDropped: stance.drop > 0.5,
  };
  const tip = apply(bones.weapon, weapon?.tip ?? [0, 0]);
  const offHand = bones.offArm.to;

  const layer = (matrix: Matrix, shapes: Shape[] = []): Layer => ({
    matrix: within(bones.root, matrix),
    shapes,
  });
  const onBack = (figure.back ?? []).map((id) => BACKS[id]);
  // From the back to the front. The weapon passes behind the head, so it never hides the face.
  const layers = [
    ...onBack.map(({ swings, draw }) => layer(swings ? bones.cape : bones.torso, draw(figure))),
    layer(bones.tail, figure.tail && TAILS[figure.tail](figure)),
    layer(bones.head, head.behind),
    layer(IDENTITY, drawArm(bones.arm, outfit, figure.skin)),
    layer(IDENTITY, drawLeg(bones.frontLeg, outfit, figure.skin)),
    layer(IDENTITY, drawLeg(bones.backLeg, outfit, figure.skin)),
    layer(bones.torso, outfit.body),
    layer(bones.weapon, weapon && stance.smear > 0.5 ? smear(-weapon.tip[1], stance.smear) : []),
    layer(bones.weapon, weapon?.draw(figure, handling)),
    layer(IDENTITY, drawHand(bones.arm.to, stance.lean + stance.aim, glove)),
    layer(bones.head, head.front),
    layer(IDENTITY, drawArm(bones.offArm, outfit, figure.skin)),
    layer(place(offHand, stance.lean - 48, -1, 1), secondWeaponOf(figure)),
    layer(IDENTITY, drawHand(offHand, stance.lean + 60, glove)),
    layer(place(offHand, stance.lean / 2), figure.shield && SHIELDS[figure.shield](figure)),
    layer(place(tip, progress * 120, stance.glow), stance.glow > 0 ? glow(figure.magic) : []),
  ].filter(({ shapes }) => shapes.length > 0);

  const anchor = (matrix: Matrix, point: Point): Point => apply(within(bones.root, matrix), point);
  const lying = Math.min(1, -stance.roll / 86);
  return {
    layers: [...silhouette(layers, INK, 1), ...layers],
    shadow: groundShadow(
      mix(stance.hips[0] / 2 + 1, -12, lying),
      mix(25 * build.wide, 52, lying) * build.size,
    ),
    anchors: {
      head: anchor(bones.head, [0, -head.height]),
      face: anchor(bones.head, [3, 0]),
      chest: anchor(bones.torso, [0, -18]),
      hand: anchor(IDENTITY, bones.arm.to),
      tip: anchor(IDENTITY, tip),
    },
  };
}

function secondWeaponOf(figure: Figure): Shape[] | undefined {
  const weapon: Weapon | undefined = figure.secondWeapon && WEAPONS[figure.secondWeapon];
  return weapon?.draw(figure, { grip: weapon.grip ?? [0, 0] });
}

/** A crossbow is carried loaded, and a bow only once it is raised. */
function hasArrow(hold: Hold, pose: Pose, progress: number): boolean {
  if (pose !== 'shoot') return hold === 'crossbow';
  return progress <= IMPACT && (hold === 'crossbow' || progress > 0.12);
}
