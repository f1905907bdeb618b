import { INK, oval } from '../shapes';
import { fill, glow, inked, put, stroke } from '../stage/brush';
import {
  above,
  area,
  clouds,
  flanks,
  foreground,
  ground,
  haze,
  hills,
  orb,
  row,
  sky,
  stand,
  stars,
  strew,
} from './land';
import type { Field, Prop } from './land';
import { bat, flame, mote, drift, fliers } from './life';
import { deadTree, farPine, pebbles, shadow, toadstool, tuft } from './nature';
import { arched, bones, DARK, JOINT } from './works';

const grave =
  (stone: string): Prop =>
  (pen, luck) => {
    shadow(pen, 26);
    pen.rotate((luck - 0.5) * 0.36);
    if ((luck * 10) % 1 < 0.4) {
      return inked(
        pen,
        'M-6,2v-32h-13v-12h13v-14h12v14h13v12h-13v32z',
        stone,
        'M1,2v-36h18v4h-13v32z',
      );
    }
    inked(pen, arched(0, 2, 17, 46), stone, 'M9,2v-30q0,-10 -6,-16a17,17 0 0 1 14,17v29z');
    stroke(pen, 'M-3,-34v15M-9,-29h12M-9,-11h12', JOINT, 2.4);
  };

const railings: Prop = (pen) => {
  stroke(pen, 'M-40,-12h80M-40,-38h80M-32,0v-50M-16,0v-50M0,0v-50M16,0v-50M32,0v-50', DARK, 3);
  for (const x of [-32, -16, 0, 16, 32]) fill(pen, `M${x - 4},-48l4,-11l4,11z`, DARK);
};

const crypt =
  (stone: string, light: string): Prop =>
  (pen) => {
    shadow(pen, 92);
    inked(pen, 'M-4,-128v-14h-9v-8h9v-10h8v10h9v8h-9v14z', stone);
    inked(pen, 'M-58,-10v-76h116v76z', stone, 'M-58,-86h116v76h-20v-64h-96z');
    inked(pen, 'M-72,-84l72,-48l72,48z', stone, 'M-44,-91l44,-29l44,29z');
    inked(pen, arched(0, -10, 21, 60), light, 'M-21,-10v-39a21,21 0 0 1 21,-21q-12,10 -12,24v36z');
    stroke(pen, 'M-10,-10v-56M0,-10v-60M10,-10v-56M-21,-38h42', INK, 2.2);
    for (const x of [-44, 44])
      inked(pen, `M${x - 7},-10v-66h-3v-8h20v8h-3v66z`, stone, `M${x + 2},-10v-66h5v66z`);
    inked(pen, 'M-76,2v-7h8v-7h136v7h8v7z', stone);
    put(pen, 0, -30, 1, () => glow(pen, 100, light, '55'));
  };

const GHOST_FIRE: [string, string] = ['#4fd8a8', '#e2ffe8'];

export const graveyard: Field = {
  paint(pen, land) {
    sky(pen, land, ['#15123a', '#35306e', '#6f69a8']);
    stars(pen, land);
    put(pen, land.width * 0.64, land.horizon * 0.5, 1, () => {
      orb(pen, 50, '#eef0d8');
      fill(
        pen,
        oval(-16, -14, 11, 10) + oval(18, 12, 14, 12) + oval(-12, 24, 6, 5) + oval(20, -24, 5, 5),
        '#c5cabb',
      );
    });
    clouds(pen, land, 4, '#4a4584cc', '#7a76b466');
    hills(pen, land, 58, 16, ['#3a3672', '#55528e']);
    row(pen, land, { count: 40, rise: 12, size: 0.5 }, farPine('#2c2c5e'));
    haze(pen, land, 60, '#8f9cc8');
    ground(pen, land, ['#678a90', '#456a72', '#2c4456'], '#93a3ad44');
    for (let x = 20; x < land.width + 40; x += 80)
      put(pen, x, land.horizon + 4, 1, () => railings(pen, 0));
    stand(pen, land, 0.5, 1.1, crypt('#9a9ab8', '#7df0b8'));
    stand(pen, land, 0.06, 1.55, deadTree('#4c3c58'));
    stand(pen, land, 0.93, -1.4, deadTree('#4c3c58'));
    for (const span of flanks(0.2)) {
      row(pen, land, { count: 7, rise: -16, size: 0.9, span }, grave('#9a9ab8'));
    }
    row(pen, land, { count: 7, rise: -26, size: 1 }, (_, luck) => {
      fill(pen, oval(0, 0, 130, 10) + oval(60 - 120 * luck, 13, 90, 8), '#cfe0f022');
    });
    strew(pen, land, 70, tuft('#1f3a4899'));
    strew(pen, land, 14, pebbles('#7f8ca0'));
    strew(pen, land, 6, toadstool('#5fd0c0'));
    strew(pen, land, 5, bones);
    foreground(pen, land, grave('#585a80'));
  },
  life: (land, phase) => [
    ...[-74, 74].map((right) => flame(above(land, 0.5, -4, right), 0.5, phase, GHOST_FIRE)),
    ...fliers(area(land, [0.58, 0.72], [0.1, 0.24]), 3, phase, bat),
    ...drift(area(land, [0.03, 0.97], [0.35, 0.8]), 10, phase, mote('#9dffd0'), { x: 14, y: -50 }),
  ],
};
