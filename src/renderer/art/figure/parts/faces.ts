// A head's centre is the origin. It is turned three quarters to the right, so the face is too.
import { place } from '../../geometry';
import { flat, INK, line, moved, oval, plain, type Shape } from '../../shapes';
import { WHITE, type Palette } from '../palette';
import type { Lips } from './mouths';

type Lids = 'open' | 'closed' | 'squeezed' | 'smiling' | 'crossed';

interface Expression {
  /** The near eye and the far one. */
  lids: readonly [Lids, Lids];
  /** How far the brows' inner ends come down. */
  frown: number;
  mouth: Lips;
}

export const EXPRESSIONS = {
  kind: { lids: ['open', 'open'], frown: -0.3, mouth: 'smile' },
  bold: { lids: ['open', 'open'], frown: 1.5, mouth: 'smirk' },
  stern: { lids: ['open', 'open'], frown: 2, mouth: 'set' },
  wicked: { lids: ['open', 'open'], frown: 2.8, mouth: 'grin' },
  fierce: { lids: ['open', 'open'], frown: 3, mouth: 'gritted' },
  aiming: { lids: ['open', 'closed'], frown: 2.6, mouth: 'set' },
  rapt: { lids: ['closed', 'closed'], frown: 1.2, mouth: 'set' },
  shout: { lids: ['open', 'open'], frown: 3.2, mouth: 'shout' },
  hurt: { lids: ['squeezed', 'squeezed'], frown: -2, mouth: 'wail' },
  dead: { lids: ['crossed', 'crossed'], frown: -1, mouth: 'slack' },
  joy: { lids: ['smiling', 'smiling'], frown: -1, mouth: 'laugh' },
} as const satisfies Record<string, Expression>;

export type Mood = keyof typeof EXPRESSIONS;

/** An eye is drawn about its centre, with the nose to its right. The far one is its mirror image. */
const NEAR = place([0, 2.5]);
const FAR = place([17.5, 2.5], 0, -0.84, 1);

const SHUT: Record<Exclude<Lids, 'open'>, string> = {
  closed: 'M-4.5,0.5Q0,4 4.5,1',
  squeezed: 'M-4,-3.5L4,0.5L-4,3.5',
  smiling: 'M-4.5,2Q0,-5.5 4.5,2',
  crossed: 'M-3.5,-3.5L3.5,3.5M3.5,-3.5L-3.5,3.5',
};

/** @param gaze 1 if the figure looks towards this eye's nose side, and −1 if away from it */
type Eye = (lids: Lids, frown: number, gaze: number, colours: Palette) => Shape[];

function pair(near: Eye, far = near): (expression: Expression, colours: Palette) => Shape[] {
  return ({ lids, frown }, colours) => [
    ...moved(NEAR, ...near(lids[0], frown, 1, colours)),
    ...moved(FAR, ...far(lids[1], frown, -1, colours)),
  ];
}

const upperLid = (frown: number): string =>
  `M-5,-1.5C-4.5,${-7 + frown * 0.5} 3,${-7.5 + frown * 1.6} 5,${-2 + frown * 0.5}`;

function brow(frown: number, width: number): Shape {
  return line(
    `M-4.5,${-8.4 - frown * 0.1}Q0,${-10.6 + frown * 0.8} 5,${-8.8 + frown * 1.4}`,
    INK,
    width,
  );
}

function living(white: string, browWidth: number, ...lashes: Shape[]): Eye {
  return (lids, frown, gaze, { iris }) => {
    if (lids !== 'open') return [line(SHUT[lids], INK, 2), brow(frown, browWidth)];
    const inside = [
      flat(oval(gaze * 1.2, 0.2, 3.5, 4.8), iris),
      flat(oval(gaze * 1.4, -0.3, 2.3, 3.4), INK),
      flat(oval(gaze * 2.4, -1.4, 1.2), WHITE),
    ];
    return [
      { d: `${upperLid(frown)}C5.6,7-5.6,7-5,-1.5Z`, fill: white, inside },
      line(upperLid(frown), INK, 1.7),
      ...lashes,
      brow(frown, browWidth),
    ];
  };
}

const socket: Eye = (lids, frown, gaze, { magic }) => {
  const hole = flat(`M-6,-2C-6,-8 2,${-8 + frown * 1.7} 6,${-3.5 + frown}C7.5,8-7,8-6,-2Z`, INK);
  if (lids === 'crossed') return [hole];
  if (lids !== 'open') return [hole, line(SHUT[lids], magic, 1.6)];
  return [
    hole,
    flat(oval(gaze * 0.6, 0.6, 3.8), `${magic}60`),
    flat(oval(gaze * 0.6, 0.6, 2.3), magic),
  ];
};

function staring(radius: number): Eye {
  return (lids, frown, gaze) => {
    const bag = flat(oval(0, 1, radius + 1.8), '#3c145050');
    if (lids !== 'open') return [bag, line(SHUT[lids], INK, 2)];
    const ball = plain(oval(0, 0, radius), '#fdf6c8', flat(oval(gaze * 1.2, 0.4, 1.4), INK));
    const lid = line(`M-5,${-radius - 1.5}L5,${-radius - 2 + frown}`, INK, 2);
    return [bag, { ...ball, hasEdge: false }, lid];
  };
}

export const EYES = {
  plain: pair(living(WHITE, 2)),
  lashed: pair(living(WHITE, 1.3, line('M-4.6,-2L-7,-4', INK, 1.7))),
  heavy: pair(living(WHITE, 3.2)),
  feral: pair(living('#ffe66b', 2.8)),
  hollow: pair(socket),
  staring: pair(staring(5.6), staring(3.8)),
};
