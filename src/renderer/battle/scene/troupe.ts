// The sprites of one unit: what lies under it, the figure, what clings to it, and its health.
import type { Figure } from '../../art/figure/figure';
import { INK, oval } from '../../art/shapes';
import { figureSprite, TINTS } from '../../art/stage/actor';
import { fill, letter, put, stroke } from '../../art/stage/brush';
import { beam, bubble, groundShadow, spark } from '../../art/stage/effects';
import { miasma } from '../../art/stage/missiles';
import { FULL_TURN, hump, shifted, times } from '../../art/stage/motion';
import { around, drawings, type Drawing, type Sprite } from '../../art/stage/sprite';
import type { Stance } from './stance';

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

export function bodyOf(stance: Stance, { seed, ...look }: Look): Sprite {
  const tint = tintOf(stance);
  const name = [seed, stance.unit.race, stance.unit.id].join();
  // The dead sink into the ground's colour, so that the eye stays on the living.
  const alpha = tint === TINTS.dead ? 0.85 : 1;
  return { ...figureSprite(stance, { ...look, name, tint }), alpha };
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
