// A figure on the stage: how it moves, and its sprite.
import { drawFigure, FIGURE_BOX, STANDING_BOX } from '../figure/draw';
import type { Figure } from '../figure/figure';
import { IMPACT, type Pose } from '../figure/poses';
import { paintLayers } from '../paint';
import { put } from './brush';
import { along, easeBoth, shifted, within } from './motion';
import type { Drawing, Spot, Sprite } from './sprite';
import { LANDS, RELEASE, type Style } from './styles';

export interface Actor extends Spot {
  size: number;
  /** 1 is to the right, and −1 to the left. */
  facing: number;
  pose: Pose;
  progress: number;
}

interface Look {
  figure: Figure;
  /** Equal names must be equal figures. */
  name: string;
  rim?: string;
  tint?: string;
  isHurried?: boolean;
}

/** How near a figure of size 1 comes to strike. */
const REACH = 76;
const STRIKE = { start: 0.4, end: 2 * LANDS - 0.4 };

/** An action is drawn in this many steps. At speed nobody sees them all, and each takes painting. */
const STEPS: Record<Pose, [slow: number, fast: number]> = {
  idle: [4, 4],
  run: [6, 2],
  strike: [8, 4],
  shoot: [8, 2],
  cast: [8, 2],
  flinch: [5, 2],
  fall: [10, 3],
  cheer: [6, 6],
};
export const TINTS = { flash: '#ffffffd0', dead: '#4a456080', diseased: '#7fd01e66' };

/** Which way a figure looks at a spot. */
export function facingOf(actor: Actor, { x }: Spot): number {
  return Math.sign(x - actor.x) || actor.facing;
}

/** Has a figure run from one spot to another, facing its way. */
export function running<One extends Actor>(actor: One, from: Spot, to: Spot, share: number): One {
  const spot = along(from, to, easeBoth(share));
  const strides = Math.min(2, Math.hypot(to.x - from.x, to.y - from.y) / 140);
  const facing = facingOf({ ...actor, x: from.x }, to);
  return { ...actor, ...spot, facing, pose: 'run', progress: (share * strides) % 1 };
}

/** Has a figure loose a missile, or run in, strike and run back. With no style it only waits. */
export function delivering<One extends Actor>(
  actor: One,
  style: Style | undefined,
  { before, after, target }: { before: Actor; after: Spot; target: Spot },
  progress: number,
): One {
  if (!style || style.missile) {
    const home = along(before, after, easeBoth(within(progress, 0.7, 1)));
    if (!style || progress >= 0.7) return { ...actor, ...home };
    const facing = facingOf(before, target);
    const posed =
      progress < RELEASE
        ? IMPACT * within(progress, 0, RELEASE)
        : IMPACT + (1 - IMPACT) * within(progress, RELEASE, 0.7);
    return { ...actor, ...home, facing, pose: style.pose, progress: posed };
  }
  const spot = shifted(target, -before.facing * REACH * before.size, 3);
  if (progress < STRIKE.start)
    return running(actor, before, spot, within(progress, 0, STRIKE.start));
  if (progress > STRIKE.end) return running(actor, spot, after, within(progress, STRIKE.end, 1));
  return {
    ...actor,
    ...spot,
    pose: 'strike',
    progress: within(progress, STRIKE.start, STRIKE.end),
  };
}

/** Where a part of a figure is on the stage. */
export function pointOf(actor: Actor, figure: Figure, part: 'head' | 'chest' | 'tip'): Spot {
  const [x, y] = drawFigure(figure, actor.pose, actor.progress).anchors[part];
  return shifted(actor, x * actor.size * actor.facing, y * actor.size);
}

function stepOf({ pose, progress }: Actor, { rim, isHurried }: Look): number {
  const steps = STEPS[pose][isHurried ? 1 : 0];
  const step = Math.round(progress * steps) / steps;
  // A breath goes out as it came in, and is held by one who is singled out.
  if (pose === 'idle') return rim ? 0 : Math.min(step, 1 - step);
  // A flinch is at its height early on.
  if (pose === 'flinch' && isHurried) return step < 1 ? 0.2 : 1;
  return pose === 'run' || pose === 'cheer' ? step % 1 : step;
}

export function figureSprite(actor: Actor, look: Look): Sprite {
  const { figure, name, rim, tint } = look;
  const { x, y, size, pose, facing } = actor;
  const progress = stepOf(actor, look);
  const { x: left, y: top, width, height } = pose === 'idle' ? STANDING_BOX : FIGURE_BOX;
  const box = {
    x: (facing > 0 ? left : -left - width) - 4,
    y: top - 4,
    width: width + 8,
    height: height + 8,
  };
  const drawing: Drawing = {
    key: [name, pose, progress, facing, tint, rim].join(),
    box,
    isFleeting: pose !== 'idle' && pose !== 'cheer' && actor.progress < 1,
    paint(pen) {
      const { layers } = drawFigure(figure, pose, progress);
      if (pose === 'fall') pen.scale(1 - 0.14 * progress, 1 - 0.28 * progress);
      put(pen, 0, 0, facing, () =>
        paintLayers(pen, layers, rim ? { colour: rim, width: 3 } : undefined),
      );
      if (!tint) return;
      pen.resetTransform();
      pen.globalCompositeOperation = 'source-atop';
      pen.fillStyle = tint;
      pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
    },
  };
  return { drawing, x, y, size };
}
