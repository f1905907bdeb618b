import { oval } from '../shapes';
import { blend, fill, put } from '../stage/brush';
import { noise, times } from '../stage/motion';
import { area, flanks, foreground, ground, haze, orb, row, sky, stand, strew } from './land';
import type { Field, Prop } from './land';
import { drift, leaf, mote } from './life';
import { boulder, bush, farOak, fern, flowers, oak, toadstool, tuft } from './nature';
import { column } from './works';

const trunk =
  (bark: string): Prop =>
  (pen, luck) => {
    const lean = (luck - 0.5) * 50;
    fill(
      pen,
      `M-30,14q16,-20 16,-90L${lean - 11},-900h24L14,-150l46,-70l8,6l-54,100q0,100 18,128z`,
      bark,
    );
  };

export const forest: Field = {
  paint(pen, land) {
    const { width, height } = land;
    sky(pen, land, ['#3f8f78', '#a9d9a0', '#fbf3b8']);
    put(pen, width * 0.52, land.horizon * 0.6, 1, () => orb(pen, 34, '#fffbd8'));
    row(pen, land, { count: 22, rise: 8, size: 0.5 }, trunk('#8cc39a'));
    row(pen, land, { count: 26, rise: -26, size: 0.5 }, farOak('#7db98c'));
    haze(pen, land, 150, '#f2f0b4');
    for (const span of flanks(0.18)) {
      row(pen, land, { count: 5, rise: 3, size: 0.9, span }, trunk('#4a8468'));
      row(pen, land, { count: 8, rise: -34, size: 0.62, span }, farOak('#478a5c'));
    }
    ground(pen, land, ['#9cc664', '#5ea350', '#2f7549'], '#c9bd7070');
    for (const [depth, colour] of [
      [62, '#3c8558'],
      [26, '#286647'],
    ] as const) {
      const canopy = times(Math.ceil(width / 60) + 1, (step) => {
        const droop =
          depth * (0.2 + 5 * ((step * 60) / width - 0.5) ** 2) + 20 * noise(step, depth);
        return oval(step * 60, droop - 44, 56, 62);
      });
      fill(pen, canopy.join(''), colour);
    }
    for (const share of [0.44, 0.565]) stand(pen, land, share, 0.8, column('#cfd6bd', '#6db255'));
    stand(pen, land, 0.15, 1.2, oak('#e0a23c'));
    stand(pen, land, 0.03, 1.8, oak('#3f9a52'));
    stand(pen, land, 0.84, 1.15, oak('#d9743a'));
    stand(pen, land, 0.97, 1.8, oak('#3f9a52'));
    for (const share of [0.23, 0.39, 0.76])
      stand(pen, land, share, 0.7, bush('#3f9450', '#f7a1c4'));
    for (const share of [0.31, 0.65]) stand(pen, land, share, 0.7, boulder('#9aa79c', '#6db255'));
    strew(pen, land, 90, tuft('#24683f88'));
    strew(pen, land, 18, flowers('#fff', '#b9c8ff'));
    strew(pen, land, 8, toadstool('#d9483b'));
    const beams = [0.3, 0.43, 0.52, 0.66].map(
      (share, index) =>
        `M${width * share},0h${26 + 22 * (index % 2)}l${(share - 0.42) * 900 + 70},${height}h-150z`,
    );
    fill(pen, beams.join(''), blend(pen, 0, height * 0.85, ['#fffbd040', '#fffbd000']));
    foreground(pen, land, fern('#2c7a4b'));
  },
  life: (land, phase) => [
    ...drift(area(land, [0.05, 0.95], [0.08, 0.4]), 8, phase, leaf('#f0b040'), { x: 50, y: 130 }),
    ...drift(area(land, [0.35, 0.65], [0.2, 0.6]), 7, phase, mote('#fff7b8'), { x: 10, y: -30 }),
  ],
};
