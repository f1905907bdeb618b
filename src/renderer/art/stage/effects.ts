// Marks of light, dust and ink that a scene stamps on and around its figures.
import { INK, oval } from '../shapes';
import { blend, fill, glow, inked, letter, star, stroke } from './brush';
import { easeOut, FULL_TURN, noise, times } from './motion';
import { around, drawings, type Drawing, type Spot, type Sprite } from './sprite';

export const burst = drawings('burst', around(40), (pen, colour: string) => {
  inked(pen, star(8, 36, 17), colour);
  fill(pen, star(8, 20, 10), '#fff');
});

export const slash = drawings('slash', around(66), (pen, facing: number) => {
  pen.scale(facing, 1);
  fill(pen, 'M-42,-60C30,-58 62,6 4,62C30,6 14,-36 -42,-60Z', '#bfe6ffaa');
  fill(pen, 'M-42,-60C30,-58 62,6 4,62C42,2 20,-44 -42,-60Z', '#fff');
});

export const thrust = drawings('thrust', around(70, 24), (pen, facing: number) => {
  pen.scale(facing, 1);
  fill(pen, 'M-68,0L30,-8L68,0L30,8ZM-50,-18l70,-3l-6,5zM-56,18l70,3l-6,-5z', '#fff');
});

export const shockwave = drawings('shockwave', around(56), (pen, colour: string) => {
  stroke(pen, oval(0, 0, 48, 48), colour, 7);
  stroke(pen, oval(0, 0, 48, 48), '#fff', 2.5);
});

export const spark = drawings('spark', around(12), (pen, colour: string) => {
  stroke(pen, star(4, 9, 3), `${INK}99`, 2.5);
  fill(pen, star(4, 9, 3), colour);
});

export const puff = drawings('puff', around(20), (pen, colour: string) => {
  fill(pen, oval(-7, 3, 11, 10) + oval(7, 4, 10, 9) + oval(0, -6, 11, 11), colour);
});

export const bubble = drawings('bubble', around(9), (pen) => {
  inked(pen, oval(0, 0, 6, 6), '#a8e04a', '', oval(-2, -2, 2.4, 2.4));
});

export const halo = drawings('halo', around(46), (pen, colour: string) =>
  glow(pen, 46, colour, 'dd'),
);

export const dot = drawings('dot', around(7), (pen, colour: string) => {
  fill(pen, oval(0, 0, 5.2, 5.2), `${INK}aa`);
  fill(pen, oval(0, 0, 3.6, 3.6), colour);
});

export const pointer = drawings('pointer', around(16), (pen, colour: string) => {
  inked(pen, 'M12,0L-11,-11L-5,0L-11,11Z', colour);
});

export const marker = drawings('marker', around(15), (pen) => {
  inked(pen, 'M0,11L-12,-8Q0,-3 12,-8Z', '#fff', 'M0,11L0,-5.5Q6,-5.5 12,-8Z');
});

/** A magic circle on the ground. */
export const runes = drawings('runes', around(76, 30), (pen, colour: string) => {
  pen.scale(1, 0.36);
  glow(pen, 76, colour, 'cc');
  const lines = oval(0, 0, 64) + star(7, 62, 34);
  stroke(pen, lines, `${INK}99`, 8);
  stroke(pen, lines, colour, 4.5);
});

export const groundShadow = drawings('shadow', around(36, 11), (pen) => {
  fill(pen, oval(0, 0, 33, 9), '#140a2845');
});

/** A ring on the ground, round a figure's feet. */
export const ring = drawings('ring', around(52, 20), (pen, colour: string) => {
  fill(pen, oval(0, 0, 45, 14), `${colour}44`);
  stroke(pen, oval(0, 0, 45, 14), `${INK}88`, 6.5);
  stroke(pen, oval(0, 0, 45, 14), colour, 3.5);
});

/** A shaft of light from above, with its pool on the origin. */
export const beam = drawings(
  'beam',
  { x: -54, y: -230, width: 108, height: 250 },
  (pen, colour: string) => {
    fill(
      pen,
      'M-30,-230h60L50,0a50,16 0 0 1 -100,0z',
      blend(pen, -230, 0, [`${colour}00`, `${colour}66`, `${colour}99`]),
    );
    fill(pen, 'M-12,-230h24L24,0h-48z', blend(pen, -230, 0, ['#ffffff00', '#ffffff77']));
    fill(pen, oval(0, 0, 50, 16), `${colour}bb`);
    stroke(pen, oval(0, 0, 50, 16), '#fffbe0', 2.5);
  },
);

export const ghost = drawings('ghost', around(22, 26), (pen) => {
  inked(pen, 'M-16,20v-26a16,16 0 0 1 32,0v26l-8,-6l-8,7l-8,-7z', '#f4f6ff');
  fill(pen, oval(-6, -6, 2.6, 3.6) + oval(6, -6, 2.6, 3.6) + oval(0, 4, 2.6, 3), INK);
});

export const medal = drawings('medal', around(30), (pen) => {
  glow(pen, 30, '#ffe27a');
  inked(pen, 'M-9,4l-6,19l7,-2l4,6l4,-14l4,14l4,-6l7,2l-6,-19z', '#e2493b');
  inked(pen, star(12, 16, 13), '#ffd04a');
  fill(pen, star(5, 10, 4.5), '#b9770e');
});

export const whiteFlag = drawings('whiteFlag', { x: -6, y: -76, width: 56, height: 80 }, (pen) => {
  inked(pen, 'M0,-70q12,-6 22,0t22,0v28q-12,6 -22,0t-22,0z', '#fff');
  inked(pen, 'M-2,0v-72h4v72z', '#96643c');
});

export const confetti = drawings('confetti', around(8), (pen, colour: string) => {
  fill(pen, 'M-6,-2l8,-4l4,8l-8,4z', colour);
});

export const raindrop = drawings('raindrop', around(8, 22), (pen) => {
  stroke(pen, 'M5,-20L-5,20', '#dfe8ffaa', 2);
});

/** A coin with the sun on one face and the moon on the other. `open` is how much of it shows. */
export const coin = drawings('coin', around(70), (pen, isSun: boolean, open: number) => {
  glow(pen, 70, INK, 'ff');
  const [rim, face] = isSun ? ['#d99a1e', '#ffd75e'] : ['#4d3f86', '#8571cc'];
  inked(pen, oval(0, 5 * (1 - open) + 2, 36, 36 * open + 1), rim);
  inked(pen, oval(0, 0, 36, 36 * open), face);
  pen.scale(1, open);
  stroke(pen, oval(0, 0, 29, 29), rim, 2);
  if (!isSun) return inked(pen, 'M6,-20a21,21 0 1 0 13,29a17,17 0 0 1 -13,-29z', '#f4f0ff');
  fill(pen, star(10, 25, 15), rim);
  inked(pen, oval(0, 0, 12, 12), '#fff6c8');
});

export function lettering(text: string, size: number, colour: string): Drawing {
  // Wide enough for any letters, so that nothing need be measured.
  const room = size * 0.72 * text.length;
  return {
    key: `lettering:${text},${size},${colour}`,
    box: around(room / 2 + size / 4, size * 0.8),
    paint: (pen) => letter(pen, text, size, colour, room),
  };
}

/** Lettering on a dark ground, for words that must be read against anything. */
export function signboard(text: string, size: number, colour: string): Drawing {
  const { key, box, paint } = lettering(text, size, colour);
  return {
    key: `${key},signboard`,
    box,
    paint(pen) {
      paint(pen);
      const half = Math.min(pen.measureText(text).width / 2, box.width / 2 - size * 0.7);
      pen.globalCompositeOperation = 'destination-over';
      stroke(pen, `M${-half},0H${half}`, `${INK}e6`, size * 1.4);
    },
  };
}

/** Bits that fly out from a point and fade, as `age` goes from 0 to 1. */
export function scatter(
  drawing: Drawing,
  from: Spot,
  count: number,
  reach: number,
  age: number,
): Sprite[] {
  if (age <= 0 || age >= 1) return [];
  return times(count, (index) => {
    const angle = ((index + noise(index, count)) / count) * FULL_TURN;
    const distance = reach * easeOut(age) * (0.6 + 0.4 * noise(index));
    const [x, y] = [from.x + Math.cos(angle) * distance, from.y + Math.sin(angle) * distance * 0.8];
    return { drawing, x, y, grow: 1.1 - 0.6 * age, alpha: Math.min(1, 2.5 * (1 - age)) };
  });
}
