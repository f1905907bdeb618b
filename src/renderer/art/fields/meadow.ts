import { INK } from '../shapes';
import { fill, inked, put, rod, stroke } from '../stage/brush';
import type { Pen } from '../stage/sprite';
import {
  above,
  area,
  clouds,
  foreground,
  ground,
  hills,
  mountain,
  orb,
  row,
  sky,
  stand,
  strew,
} from './land';
import type { Field, Prop } from './land';
import { bird, butterfly, pennant, fliers } from './life';
import { bush, farOak, flowers, oak, pebbles, shadow, tuft } from './nature';
import { arched, DARK, JOINT, WOOD } from './works';

function tower(pen: Pen, height: number, stone: string, roof: string): void {
  inked(pen, `M-19,0V${-height}h38V0z`, stone, `M7,0V${-height}h12V0z`);
  inked(pen, `M-26,${-height}q18,-18 26,-46q8,28 26,46z`, roof, `M8,${-height}l-8,-46q8,28 26,46z`);
  fill(pen, arched(-2, 30 - height, 4.5, 16), DARK);
  stroke(pen, `M-14,${46 - height}h9M2,${56 - height}h9`, JOINT, 2);
}

const castle =
  (stone: string, roof: string): Prop =>
  (pen) => {
    put(pen, -34, 0, 1, () => tower(pen, 112, stone, roof));
    put(pen, 26, 0, 1.2, () => tower(pen, 112, stone, roof));
    inked(pen, `M-98,0v-62${'h12v8h11v-8'.repeat(8)}h12V0z`, stone, 'M-98,0v-12h196v12z');
    stroke(pen, 'M-70,-38h12M-52,-26h12M44,-40h12M54,-24h12', JOINT, 2);
    inked(pen, arched(0, 0, 19, 42), '#5b3a2a');
    stroke(pen, 'M-9,0v-38M0,0v-42M9,0v-38M-19,-14h38M-18,-27h36', INK, 1.6);
    for (const x of [-104, 104]) put(pen, x, 2, 1, () => tower(pen, 78, stone, roof));
  };

const cottage: Prop = (pen) => {
  shadow(pen, 56);
  inked(pen, 'M16,-56v-22h12v30z', '#b9a79a');
  inked(pen, 'M-38,0v-36h76v36z', '#f6e7c6', 'M-38,-36h76v36h-16v-27h-60z');
  inked(pen, 'M-48,-32l20,-34h56l20,34z', '#d7a648', 'M14,-66h14l20,34h-24z');
  inked(pen, arched(-14, 0, 8, 24), WOOD);
  inked(pen, 'M8,-23h14v12h-14z', '#8fd0ee');
};

const fence: Prop = (pen) => {
  rod(pen, 'M-50,-20l100,-2M-50,-9l100,1', WOOD, 3.5);
  for (const x of [-42, 0, 42]) inked(pen, `M${x - 4},2v-30l4,-4l4,4v30z`, WOOD);
};

export const meadow: Field = {
  paint(pen, land) {
    sky(pen, land, ['#4c9be0', '#9fd4f2', '#f6f1d2']);
    put(pen, land.width * 0.3, land.horizon * 0.42, 1, () => orb(pen, 30, '#fffbe0'));
    clouds(pen, land, 5, '#ffffff', '#d5e6f7');
    row(pen, land, { count: 6, rise: 30, size: 0.8 }, mountain('#a5bde0', '#5a6db033', '#f4f8ff'));
    hills(pen, land, 52, 13, ['#8fc3a0', '#b9dcb0']);
    row(pen, land, { count: 34, rise: 22, size: 0.26 }, farOak('#69a883'));
    hills(pen, land, 22, 6, ['#86bf68', '#a5d078']);
    ground(pen, land, ['#a9d16c', '#7db852', '#529845'], '#d9c98288');
    stand(pen, land, 0.5, 0.92, castle('#e6dccb', '#3f6fc4'));
    stand(pen, land, 0.79, 0.9, cottage);
    for (const share of [0.2, 0.268, 0.71]) stand(pen, land, share, 0.85, fence);
    stand(pen, land, 0.11, 1, oak('#58a84a'));
    stand(pen, land, 0.025, 1.45, oak('#58a84a'));
    stand(pen, land, 0.89, 0.95, oak('#58a84a'));
    stand(pen, land, 0.975, 1.4, oak('#58a84a'));
    for (const share of [0.15, 0.385, 0.615, 0.85])
      stand(pen, land, share, 0.62, bush('#4c9c4a', '#f4d35e'));
    strew(pen, land, 90, tuft('#3f8a3c99'));
    strew(pen, land, 30, flowers('#fff', '#ffe27a', '#f7a1c4'));
    strew(pen, land, 9, pebbles('#c9c2b0'));
    foreground(pen, land, bush('#3b8443', '#f25f5c'));
  },
  life: (land, phase) => [
    pennant(above(land, 0.5, 158, 29), 0.8, phase, '#e2493b'),
    ...[-96, 96].map((right) => pennant(above(land, 0.5, 96, right), 0.6, phase, '#f4c542')),
    ...fliers(area(land, [0.6, 0.8], [0.12, 0.2]), 3, phase, bird),
    ...fliers(area(land, [0.05, 0.95], [0.42, 0.9]), 3, phase, butterfly),
  ],
};
