// The sprites of one unit: what lies under it, the figure, what clings to it, and its health.
import { drawFigure, FIGURE_BOX, STANDING_BOX } from '../../art/figure/draw';
import type { Figure } from '../../art/figure/figure';
import type { Pose } from '../../art/figure/poses';
import { paintLayers } from '../../art/paint';
import { INK, oval } from '../../art/shapes';
import { fill, letter, put, stroke } from '../../art/stage/brush';
import { beam, bubble, groundShadow, spark } from '../../art/stage/effects';
import { miasma } from '../../art/stage/missiles';
import { FULL_TURN, hump, shifted, times } from '../../art/stage/motion';
import { around, drawings, type Drawing, type Sprite } from '../../art/stage/sprite';
import type { Stance } from './stance';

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
const TINTS = { flash: '#ffffffd0', dead: '#4a456080', diseased: '#7fd01e66' };

function tintOf({ unit, progress, isFlashing }: Stance): string | undefined {
  if (isFlashing) return TINTS.flash;
  if (unit.hp === 0) return progress > 0.7 ? TINTS.dead : undefined;
  return unit.diseased ? TINTS.diseased : undefined;
}

interface Look {
  figure: Figure;
  /** Tells this battle's figures from another's. */
  seed: string;
  rim?: string;
  isHurried?: boolean;
}

function stepOf({ pose, progress }: Stance, { rim, isHurried }: Look): number {
  const steps = STEPS[pose][isHurried ? 1 : 0];
  const step = Math.round(progress * steps) / steps;
  // A breath goes out as it came in, and is held by one who is singled out.
  if (pose === 'idle') return rim ? 0 : Math.min(step, 1 - step);
  // A flinch is at its height early on.
  if (pose === 'flinch' && isHurried) return step < 1 ? 0.2 : 1;
  return pose === 'run' || pose === 'cheer' ? step % 1 : step;
}

export function bodyOf(stance: Stance, look: Look): Sprite {
  const { figure, seed, rim } = look;
  const { x, y, size, pose, facing, unit } = stance;
  const progress = stepOf(stance, look);
  const tint = tintOf(stance);
  const { x: left, y: top, width, height } = pose === 'idle' ? STANDING_BOX : FIGURE_BOX;
  const box = {
    x: (facing > 0 ? left : -left - width) - 4,
    y: top - 4,
    width: width + 8,
    height: height + 8,
  };
  const drawing: Drawing = {
    key: [seed, unit.race, unit.id, pose, progress, facing, tint, rim].join(),
    box,
    isFleeting: pose !== 'idle' && pose !== 'cheer' && stance.progress < 1,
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
  // The dead sink into the ground's colour, so that the eye stays on the living.
  const alpha = tint === TINTS.dead ? 0.85 : 1;
  return { drawing, x, y, size, alpha };
}

export function underfoot({ x, y, size, light, unit, facing }: Stance): Sprite[] {
  const lying = unit.hp === 0 ? -15 * size * facing : 0;
  const shadow = { drawing: groundShadow(), x: x + lying, y, size };
  return light > 0 ? [shadow, { drawing: beam('#ffd75e'), x, y, size, alpha: light }] : [shadow];
}

/** Sparks rise round the privileged; a cloud and its bubbles stay with the diseased. */
export function aura(stance: Stance, life: number): Sprite[] {
  const { size, light, unit, facing } = stance;
  const rising = (drawing: Drawing, strength: number): Sprite[] =>
    times(4, (index) => {
      const age = (2 * life + index * 0.27 + 0.1) % 1;
      const spot = shifted(
        stance,
        (index % 2 ? 1 : -1) * (30 + 3 * index) * size,
        -(14 + 90 * age) * size,
      );
      return { drawing, ...spot, size: size * 0.8, alpha: strength * Math.min(1, 2 * hump(age)) };
    });
  const cloud = shifted(
    stance,
    -34 * size * facing,
    (-104 + 3 * Math.sin(2 * life * FULL_TURN)) * size,
  );
  return [
    ...(light > 0 ? rising(spark('#fff3b0'), light) : []),
    ...(unit.diseased
      ? [...rising(bubble(), 1), { drawing: miasma(), ...cloud, size: size * 0.7 }]
      : []),
  ];
}

const bar = (width: number): string => `M-31,-6h${width}v12h${-width}z`;

const plate = drawings(
  'plate',
  around(50, 13),
  (pen, hp: string, share: number, ebb: number, number: number) => {
    stroke(pen, bar(62), INK, 6);
    fill(pen, bar(62), '#4a3d52');
    fill(pen, bar(62 * (share + ebb)), '#fff');
    fill(pen, bar(62 * share), share > 0.5 ? '#5cc24a' : share > 0.25 ? '#eeb02e' : '#ee4b3c');
    fill(pen, `M-31,-6h${62 * share}v4h${-62 * share}z`, '#ffffff45');
    letter(pen, hp, 15, '#fff', 56);
    if (number === 0) return;
    put(pen, -39, 0, 1, () => {
      fill(pen, oval(0, 0, 9.5, 9.5), INK);
      letter(pen, String(number), 11.5, '#e6dcc4', 15);
    });
  },
);

export function plateOf(stance: Stance, hpText: string): Sprite {
  const { unit, ebb, size } = stance;
  const shareOf = (hp: number): number => Math.ceil((hp / unit.fullHp) * 62) / 62;
  // In a crowd there is no room for the unit's number.
  const number = size < 0.85 ? 0 : (unit.number ?? 0);
  const drawing = plate(
    hpText,
    shareOf(unit.hp),
    shareOf(unit.hp + ebb) - shareOf(unit.hp),
    number,
  );
  // In a crowd the plates shrink less than the figures, so that they can still be read.
  const plateSize = Math.min(1.25, 0.26 + size * 0.72);
  return { drawing, ...shifted(stance, 4 * plateSize, 15 * plateSize), size: plateSize };
}
