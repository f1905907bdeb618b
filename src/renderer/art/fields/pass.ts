import { fill, inked, stroke } from '../stage/brush';
import {
  above,
  area,
  clouds,
  flanks,
  foreground,
  ground,
  haze,
  mountain,
  row,
  sky,
  stand,
  stars,
  strew,
} from './land';
import type { Field, Prop } from './land';
import { drift, flake, flame } from './life';
import { boulder, farPine, pebbles, pine, shadow, tuft } from './nature';
import { column, hearth, JOINT } from './works';

const archway =
  (stone: string, cap: string): Prop =>
  (pen) => {
    shadow(pen, 90);
    inked(
      pen,
      'M-72,0v-128h96l6,14l18,2l4,18l20,6v88h-32v-62a40,40 0 0 0 -80,0v62z',
      stone,
      'M58,0v-92l14,4v88zM-40,0v-62a40,40 0 0 1 40,-40q-50,-6 -50,42v60z',
    );
    stroke(
      pen,
      'M-72,-30h20M-60,-58h20M-72,-88h24M40,-34h20M48,-62h24M-30,-128v18M6,-128v24',
      JOINT,
      2,
    );
    inked(
      pen,
      'M-76,-126q2,-12 20,-10h66q16,0 16,12q-12,8 -22,1q-8,14 -16,1q-18,8 -30,0q-8,14 -14,1q-12,4 -20,-5z',
      cap,
    );
  };

const snowdrift: Prop = (pen) => {
  fill(pen, 'M-50,0q26,-16 52,-8q24,-2 46,8q-50,7 -98,0z', '#7f92cc33');
  fill(pen, 'M-50,0q26,-20 52,-11q-20,2 -52,11z', '#ffffffaa');
};

export const pass: Field = {
  paint(pen, land) {
    sky(pen, land, ['#2f3f86', '#8a86c8', '#fbc9b4']);
    stars(pen, land);
    clouds(pen, land, 3, '#c9b4dc', '#fbd5c8');
    row(pen, land, { count: 7, rise: 20, size: 0.95 }, mountain('#a59fd4', '#4a4a9c33', '#ffe9e4'));
    for (const span of flanks(0.24)) {
      row(
        pen,
        land,
        { count: 2, rise: 2, size: 1.3, span },
        mountain('#7079b8', '#24286a44', '#fff4f2'),
      );
    }
    haze(pen, land, 90, '#e6d8f0');
    row(pen, land, { count: 44, rise: -2, size: 0.42 }, farPine('#5f7cab'));
    ground(pen, land, ['#f4f0fa', '#d2dcf2', '#9db0dc'], '#8f9fce40');
    stand(pen, land, 0.5, 1.1, archway('#9498b4', '#fff'));
    for (const share of [0.36, 0.41, 0.6, 0.66])
      stand(pen, land, share, 0.9, column('#9498b4', '#fff'));
    stand(pen, land, 0.17, 0.85, pine('#2f7470', '#fff'));
    stand(pen, land, 0.1, 1.2, pine('#2f7470', '#fff'));
    stand(pen, land, 0.025, 1.6, pine('#2f7470', '#fff'));
    stand(pen, land, 0.82, 0.9, pine('#2f7470', '#fff'));
    stand(pen, land, 0.9, 1.15, pine('#2f7470', '#fff'));
    stand(pen, land, 0.975, 1.65, pine('#2f7470', '#fff'));
    for (const share of [0.25, 0.75]) stand(pen, land, share, 0.8, boulder('#8488a8', '#fff'));
    stand(pen, land, 0.5, 0.6, hearth);
    strew(pen, land, 24, snowdrift);
    strew(pen, land, 20, tuft('#6a6f9c99'));
    strew(pen, land, 12, pebbles('#8f94b4'));
    foreground(pen, land, boulder('#646a94', '#eef2ff'));
  },
  life: (land, phase) => [
    flame(above(land, 0.5, -10), 0.65, phase),
    ...drift(area(land, [0, 1], [0, 0.75]), 26, phase, flake(), { x: -50, y: 140 }),
  ],
};
