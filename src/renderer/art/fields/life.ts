// Small things that stir. Each takes the idle loop's phase, and is the same at 1 as at 0.
import type { Box } from '../geometry';
import { INK, oval } from '../shapes';
import { fill, glow, inked, rod, stroke } from '../stage/brush';
import { FULL_TURN, hump, noise, times } from '../stage/motion';
import { around, drawings, type Drawing, type Spot, type Sprite } from '../stage/sprite';

const frameOf = (phase: number, frames: number, loops: number): number =>
  Math.floor(phase * frames * loops + 0.01) % frames;

const flameFrame = drawings(
  'flame',
  { x: -26, y: -66, width: 52, height: 72 },
  (pen, frame: number, outer: string, inner: string) => {
    const [lean, reach] = [Math.sin((frame * FULL_TURN) / 4) * 7, 52 + (frame % 2) * 8];
    inked(
      pen,
      `M0,0C-26,0 -22,-24 ${-13 - lean / 2},-38L-8,-28Q-8,-42 ${lean},${-reach}Q8,-40 11,-30L${16 + lean / 2},-36C24,-18 22,0 0,0Z`,
      outer,
    );
    fill(pen, `M0,-2C-14,-2 -10,-18 ${-lean / 2},-32C10,-18 14,-2 0,-2Z`, inner);
  },
);

export function flame(
  spot: Spot,
  size: number,
  phase: number,
  [outer, inner] = ['#f4772e', '#ffe27a'],
): Sprite {
  return { drawing: flameFrame(frameOf(phase, 4, 6), outer, inner), ...spot, size };
}

const pennantFrame = drawings(
  'pennant',
  { x: -6, y: -42, width: 52, height: 46 },
  (pen, frame: number, colour: string) => {
    const wave = Math.sin((frame * FULL_TURN) / 6) * 6;
    inked(pen, `M0,-36q12,${-wave} 20,2t20,${6 + wave / 2}q-10,${4 + wave} -20,5t-20,5z`, colour);
    rod(pen, 'M0,0v-37', '#d9c7a0', 1);
  },
);

export function pennant(spot: Spot, size: number, phase: number, colour: string): Sprite {
  return { drawing: pennantFrame(frameOf(phase, 6, 4), colour), ...spot, size };
}

export const bird = drawings('bird', around(16, 12), (pen, isUp: boolean) => {
  stroke(pen, isUp ? 'M-11,-7q8,0 11,8q3,-8 11,-8' : 'M-12,3q6,-7 12,-2q6,-5 12,2', INK, 2.2);
});

export const bat = drawings('bat', around(20, 14), (pen, isUp: boolean) => {
  const tip = isUp ? -10 : 6;
  fill(
    pen,
    `M0,-2l-3,-5l-1,5q-6,-6 -14,${tip + 2}q6,0 7,${4 - tip / 2}q6,-1 11,5q5,-6 11,-5q1,${tip / 2 - 4} 7,${tip / 2 - 4}q-8,${-tip - 8} -14,${-tip - 2}l-1,-5z`,
    '#150e26',
  );
});

export const butterfly = drawings('butterfly', around(11), (pen, isOpen: boolean) => {
  const spread = isOpen ? 4.5 : 2;
  const wings = oval(-spread, -2, spread, 4.5) + oval(spread, -2, spread, 4.5);
  stroke(pen, wings, INK, 2.4);
  fill(pen, wings, '#ffe27a');
  stroke(pen, 'M0,-4v7', INK, 1.8);
});

export const mote = drawings('mote', around(12), (pen, colour: string) => {
  glow(pen, 12, colour, '99');
  fill(pen, oval(0, 0, 2.2, 2.2), colour);
});

export const flake = drawings('flake', around(4), (pen) => fill(pen, oval(0, 0, 3, 3), '#fff'));

export const leaf = drawings('leaf', around(9), (pen, colour: string) => {
  fill(pen, 'M-7,0q6,-8 14,0q-8,7 -14,0z', colour);
  stroke(pen, 'M-7,0q6,-8 14,0q-8,7 -14,0z', `${INK}99`, 1.4);
});

function spotIn(area: Box, index: number): Spot {
  return { x: area.x + area.width * noise(index, 3), y: area.y + area.height * noise(index, 7) };
}

/** Things with wings, each on a small round of its own. */
export function fliers(
  area: Box,
  count: number,
  phase: number,
  wings: (beat: boolean) => Drawing,
): Sprite[] {
  return times(count, (index) => {
    const [{ x, y }, angle] = [spotIn(area, index), (phase + noise(index)) * FULL_TURN];
    const drawing = wings(frameOf(phase, 2, 8) === index % 2);
    return { drawing, x: x + 26 * Math.cos(angle), y: y + 7 * Math.sin(2 * angle) };
  });
}

/** Things that appear, are carried a little way by the wind, and fade. */
export function drift(
  area: Box,
  count: number,
  phase: number,
  drawing: Drawing,
  wind: Spot,
): Sprite[] {
  return times(count, (index) => {
    const [{ x, y }, age] = [spotIn(area, index), (phase + noise(index)) % 1];
    return {
      drawing,
      x: x + wind.x * age + 9 * Math.sin(age * 9 + index),
      y: y + wind.y * age,
      alpha: Math.min(1, 1.6 * hump(age)),
    };
  });
}
