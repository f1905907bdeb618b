// What people leave behind them, in more fields than one.
import { INK, oval } from '../shapes';
import { fill, glow, inked, put, rod, stroke } from '../stage/brush';
import type { Prop } from './land';
import { shadow } from './nature';

export const WOOD = '#96643c';
export const BONE = '#efe4c8';
export const DARK = '#2b1c30';
export const JOINT = `${INK}55`;

export const arched = (x: number, y: number, half: number, height: number): string =>
  `M${x - half},${y}v${half - height}a${half},${half} 0 0 1 ${2 * half},0v${height - half}z`;

export const skull: Prop = (pen) => {
  inked(pen, 'M-6,0v-5a11,10.5 0 1 1 12,0v5z', BONE);
  fill(pen, oval(-4.2, -12, 2.8, 3.2) + oval(4.2, -12, 2.8, 3.2), INK);
  stroke(pen, 'M-2,0v-4M2,0v-4', INK, 1.2);
};

export const bones: Prop = (pen, luck) => {
  if (luck < 0.35) return put(pen, 0, 0, 0.8, () => skull(pen, luck));
  rod(pen, 'M-10,0l20,-5M-11,-2l1,4M9,-7l2,4', BONE, 2.6);
};

export const hearth: Prop = (pen) => {
  put(pen, 0, -20, 1, () => glow(pen, 130, '#ffb347', '80'));
  rod(pen, 'M-20,0l38,-12M20,0l-38,-12', '#5b3a2a', 6);
  for (const x of [-27, -10, 9, 27]) inked(pen, oval(x, 4 - Math.abs(x) / 7, 9, 6), '#8d8088');
};

export const column =
  (stone: string, cap: string): Prop =>
  (pen, luck) => {
    const top = -50 - 50 * luck;
    shadow(pen, 30);
    inked(pen, `M-14,-10V${top}l10,-8l7,9l11,4V-10z`, stone, `M5,-10V${top + 2}l9,3V-10z`);
    stroke(pen, `M-6,-14V${top + 8}`, JOINT, 2);
    inked(pen, `M-16,${top + 2}l12,-13l20,15q-6,8 -12,2q-10,6 -20,-4z`, cap);
    inked(pen, 'M-20,1v-12h40v12z', stone, 'M8,1v-12h12v12z');
  };
