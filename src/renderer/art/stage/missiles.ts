// Things that fly. Each points right, with its tip on the origin.
import { INK, oval } from '../shapes';
import { fill, glow, inked, rod, star, stroke } from './brush';
import { around, drawings } from './sprite';

export const arrow = drawings('arrow', { x: -68, y: -12, width: 72, height: 24 }, (pen) => {
  rod(pen, 'M-58,0h48', '#e9cf9a', 2);
  inked(pen, 'M-46,0l-7,-7h-11l6,7l-6,7h11z', '#f25f5c');
  inked(pen, 'M0,0l-15,-6.5l3,6.5l-3,6.5z', '#e8eef5');
});

export const bolt = drawings('bolt', { x: -92, y: -12, width: 96, height: 24 }, (pen) => {
  stroke(pen, 'M-88,0h36M-74,-7h22M-70,7h18', '#ffffffaa', 2.4);
  rod(pen, 'M-40,0h30', '#8a5a38', 3.6);
  inked(pen, 'M-32,0l-6,-7h-7v14h7z', '#5b8fe0');
  inked(pen, 'M0,0l-11,-7l-6,7l6,7z', '#cfd8e3');
});

const COMET = 'M0,-14a14,14 0 0 1 0,28q-20,0 -44,-3l14,-5l-32,-6l32,-6l-12,-6q22,-2 42,-2z';

export const comet = drawings(
  'comet',
  { x: -66, y: -40, width: 106, height: 80 },
  (pen, colour: string, core: string) => {
    glow(pen, 40, colour);
    inked(pen, COMET, colour);
    fill(pen, 'M1,-8a8,8 0 0 1 0,16q-12,0 -30,-8q18,-8 30,-8z', core);
  },
);

export const blessing = drawings('blessing', around(40), (pen) => {
  glow(pen, 40, '#ffd75e');
  inked(pen, star(5, 19, 9), '#ffd75e', '', star(5, 11, 5));
});

export const hex = drawings('hex', around(42), (pen) => {
  glow(pen, 42, '#b03cf0');
  inked(pen, star(8, 25, 14), '#4a1670');
  inked(pen, 'M-13,0q13,-14 26,0q-13,14 -26,0z', '#ff7ad9');
  fill(pen, oval(0, 0, 2.5, 6.5), INK);
});

export const miasma = drawings('miasma', around(34), (pen) => {
  glow(pen, 34, '#9be03c', '77');
  inked(
    pen,
    'M-16,13a11,11 0 0 1 -5,-20a12,12 0 0 1 21,-9a11,11 0 0 1 18,9a11,11 0 0 1 -3,20a20,12 0 0 1 -31,0z',
    '#93c93a',
    'M-16,13q22,2 34,-20a11,11 0 0 1 -3,20a20,12 0 0 1 -31,0z',
  );
  fill(pen, oval(-6, -3, 3, 4) + oval(6, -3, 3, 4) + oval(0, 7, 4, 2), INK);
});
