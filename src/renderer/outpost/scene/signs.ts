// The signs that are put on the field: glyphs, health plates, intents' badges, arrows.
import { box } from '../../art/farm/kit';
import { INK, oval } from '../../art/shapes';
import { fill, inked, letter, put, star, stroke } from '../../art/stage/brush';
import { along, heading, times } from '../../art/stage/motion';
import { around, drawings, type Drawing, type Pen, type Sprite } from '../../art/stage/sprite';
import type { Way } from '../../art/stage/ways';

export const COLOURS = {
  harm: '#ff4a3d',
  fire: '#ff9d1f',
  spell: '#cf8bff',
  idle: '#c9c4d2',
  order: '#5fe0ff',
  good: '#8ff07a',
  gold: '#ffd75e',
};

const SHIELD = 'M0,-12q6,4 11,3q1,15 -11,22q-12,-7 -11,-22q5,1 11,-3z';

/** Each is about 24 across: its outline, its colour, and what is inked on it. */
// prettier-ignore
const GLYPHS = {
  sword: ['M-11,-11l7,1l9,10l3,-3l2,2l-3,4l5,5l-3,3l-5,-5l-4,3l-2,-2l3,-3l-11,-8z', '#eef3f8'],
  arrow: ['M-13,0l10,-8v5h8l3,-4h6l-4,7l4,7h-6l-3,-4h-8v5z', '#f3dfae'],
  flame: ['M0,12c-12,0 -12,-10 -7,-17l3,4q0,-8 6,-12q0,7 5,11c5,6 3,14 -7,14z', '#ff9d1f', oval(0, 6, 2.5, 3.5)],
  skull: ['M-6,12v-5a11,10.5 0 1 1 12,0v5z', '#fff', `${oval(-4.5, -2, 3)}${oval(4.5, -2, 3)}M0,2l2,4h-4z`],
  fangs: ['M-12,-8q12,4 24,0l-5,20l-4,-12h-6l-4,12z', '#fff'],
  up: ['M0,-12l11,12h-6v11h-10v-11h-6z', COLOURS.gold],
  drop: ['M0,-13q10,12 10,16a10,9 0 0 1 -20,0q0,-4 10,-16z', '#a8e04a'],
  eye: ['M-13,0q13,-17 26,0q-13,17 -26,0z', '#ff7ad9', oval(0, 0, 3, 6)],
  ghost: ['M-10,12v-14a10,10 0 0 1 20,0v14l-5,-4l-5,4l-5,-4z', '#e4ecff', oval(-4, -2, 2, 3) + oval(4, -2, 2, 3)],
  hourglass: ['M-9,-12h18q0,8 -6,12q6,4 6,12h-18q0,-8 6,-12q-6,-4 -6,-12z', '#ffe9a8'],
  shield: [SHIELD, '#7fc4ff'],
  tower: ['M-10,12v-23h5v4h3v-4h4v4h3v-4h5v23z', '#d5d9e6', 'M-3,12v-8a3,3 0 0 1 6,0v8z'],
  target: [oval(0, 0, 11), '#ff7a6b', oval(0, 0, 4)],
  sleep: ['M-9,-11h18v5l-10,12h10v5h-18v-5l10,-12h-10z', '#c9d6ff'],
  tick: ['M-12,1l5,-5l4,5l10,-11l5,5l-15,16z', COLOURS.good],
  star: [star(5, 13, 6), COLOURS.gold],
  cross: ['M-11,-6l5,-5l6,6l6,-6l5,5l-6,6l6,6l-5,5l-6,-6l-6,6l-5,-5l6,-6z', COLOURS.idle],
  steps: [oval(-6, 3, 4.5, 8) + oval(6, -4, 4.5, 8), '#fff'],
} satisfies Record<string, [string, string, string?]>;
export type Glyph = keyof typeof GLYPHS;

function paintGlyph(pen: Pen, id: Glyph): void {
  const [shape, colour, detail] = GLYPHS[id];
  stroke(pen, shape, INK, 4.5);
  fill(pen, shape, colour);
  if (detail) fill(pen, detail, INK);
}

/** With a `count` above 0 written on it. */
export const glyph = drawings('glyph', around(26, 22), (pen, id: Glyph, count: number) => {
  paintGlyph(pen, id);
  if (count > 0) put(pen, 0, 2, 1, () => letter(pen, String(count), 17, '#fff', 24));
});

/** Health now, and what it would be at the round's end. What would be lost is hatched. */
export const plate = drawings(
  'raidPlate',
  around(56, 18),
  (pen, hp: number, then: number, full: number, isOurs: boolean) => {
    const bar = (points: number): string => box(-48, -11, (96 * Math.min(points, full)) / full, 22);
    stroke(pen, bar(full), INK, 6);
    fill(pen, bar(full), '#3f3448');
    fill(pen, bar(Math.max(hp, then)), then > hp ? '#2c6e3a' : '#5e1a1e');
    pen.save();
    pen.clip(new Path2D(bar(hp)));
    if (then < hp)
      stroke(pen, times(13, (n) => `M${8 * n - 60},11l12,-22`).join(''), '#b5302a', 2.5);
    pen.restore();
    fill(pen, bar(Math.min(hp, then)), isOurs ? '#3c9c44' : '#94489c');
    if (then === hp) return letter(pen, String(hp), 21, '#fff', 90);
    put(pen, -28, 0, 1, () => letter(pen, String(hp), 18, '#fff', 30));
    inked(pen, 'M-11,-3h9v-5l11,8l-11,8v-5h-9z', '#fff');
    put(pen, 28, 0, 1, () =>
      letter(pen, String(then), 24, then > hp ? COLOURS.good : COLOURS.gold, 34),
    );
  },
);

/** An intent: its turn in a disc, what it is, and how hard. One that will not happen is struck out. */
export const badge = drawings(
  'badge',
  around(54, 26),
  (pen, turn: number, id: Glyph, damage: number, colour: string, isVoid: boolean) => {
    const width = damage > 9 ? 76 : damage > 0 ? 64 : 42;
    const left = 38 - width;
    const frame = box(left, -17, width, 34, 9);
    stroke(pen, frame, INK, 8);
    fill(pen, frame, '#33243a');
    stroke(pen, frame, colour, 3);
    put(pen, left + 21, 0, 0.95, () => paintGlyph(pen, id));
    if (damage > 0)
      put(pen, (left + 70) / 2, 0, 1, () => letter(pen, String(damage), 25, '#fff', 34));
    put(pen, left - 2, -12, 1, () => {
      inked(pen, oval(0, 0, 11.5), '#fff6dc');
      pen.font = '800 16px Inter, sans-serif';
      pen.textAlign = 'center';
      pen.fillStyle = INK;
      pen.fillText(String(turn), 0, 6);
    });
    if (!isVoid) return;
    stroke(pen, `M${left + 2},15L38,-15`, INK, 8);
    stroke(pen, `M${left + 2},15L38,-15`, '#fff', 3.5);
  },
);

/** Four corners round whoever can be picked. */
export const sight = drawings('sight', around(68, 56), (pen, colour: string) => {
  const corners = 'M-60,-26v-22h20M60,-26v-22h-20M-60,26v22h20M60,26v22h-20';
  stroke(pen, corners, INK, 10.5);
  stroke(pen, corners, colour, 6);
});

/** Round a bed that would burn. */
export const doom = drawings('doom', around(64, 50), (pen) => {
  const frame = box(-57, -42, 114, 84, 10);
  fill(pen, frame, '#5a0c0c99');
  stroke(pen, frame, INK, 9);
  stroke(pen, frame, COLOURS.fire, 5);
});

const HEAD = 22;

/** A bold arrow along a way. It is dashed where it flies over whatever is between. */
export function arrowAlong(way: Way, colour: string, width: number): Sprite {
  const [from, { lift }] = [{ x: 0, y: 0 }, way];
  const to = { x: Math.round(way.to.x - way.from.x), y: Math.round(way.to.y - way.from.y) };
  const [left, top] = [Math.min(0, to.x) - 26, Math.min(0, to.y) - lift - 26];
  const drawing: Drawing = {
    key: ['arrow', to.x, to.y, lift, colour, width].join(),
    box: { x: left, y: top, width: Math.abs(to.x) + 52, height: Math.abs(to.y) + lift + 52 },
    isFleeting: true,
    paint(pen) {
      const end = 1 - (0.8 * HEAD) / Math.hypot(to.x, to.y + 4 * lift);
      const points = times(25, (step) => along(from, to, (end * step) / 24, lift));
      const course = `M${points.map(({ x, y }) => `${x},${y}`).join('L')}`;
      pen.setLineDash(lift > 0 ? [13, 15] : []);
      stroke(pen, course, INK, width + 5);
      stroke(pen, course, colour, width);
      pen.setLineDash([]);
      pen.translate(to.x, to.y);
      pen.rotate(heading(from, to, 1, lift));
      inked(pen, `M2,0l${-HEAD - 4},${-8 - width}l4,${8 + width}l-4,${8 + width}z`, colour);
    },
  };
  return { drawing, ...way.from };
}
