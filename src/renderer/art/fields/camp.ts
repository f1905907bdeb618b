import { fill, inked, put, rod, stroke } from '../stage/brush';
import { noise } from '../stage/motion';
import {
  above,
  area,
  clouds,
  flanks,
  foreground,
  ground,
  haze,
  orb,
  row,
  sky,
  stand,
  strew,
} from './land';
import type { Field, Prop } from './land';
import { bird, flame, mote, drift, fliers } from './life';
import { boulder, deadTree, pebbles, shadow, tuft } from './nature';
import { BONE, bones, DARK, hearth, skull, WOOD } from './works';

const stake: Prop = (pen) => {
  inked(
    pen,
    'M-10,0v-62l10,-20l10,20v62z',
    '#7d4f33',
    'M3,0v-62l-3,-20l10,20v62z',
    'M-10,-62l10,-20l1,22z',
  );
  stroke(pen, 'M-10,-26l20,3', '#d9b77a', 3);
};

const tent =
  (hide: string, paint: string): Prop =>
  (pen) => {
    shadow(pen, 84);
    rod(pen, 'M-4,-92l-14,-30M4,-92l16,-28M0,-92v-34', WOOD, 3.5);
    inked(
      pen,
      'M-74,0q44,-40 62,-98h24q18,58 62,98z',
      hide,
      'M2,-98h10q18,58 62,98h-36q-26,-44 -36,-98z',
    );
    stroke(pen, 'M-32,-46l10,-9l9,9l11,-10l11,10l10,-9l12,9', paint, 5);
    inked(pen, 'M-22,0q14,-16 20,-38q6,22 20,38z', DARK);
    for (const side of [-1, 1]) {
      put(pen, 0, 0, side, () => inked(pen, 'M-34,2q-20,-24 -2,-46q-6,24 12,46z', BONE));
    }
  };

const totem: Prop = (pen, luck) => {
  shadow(pen, 22);
  rod(pen, 'M0,0v-104', WOOD, 7);
  inked(pen, 'M-22,-88h44v44l-11,-8l-11,14l-11,-14l-11,8z', '#a8322a', 'M10,-88h12v44l-11,-8z');
  stroke(pen, 'M-11,-78l4,16M-1,-79l3,19M9,-78l2,14', BONE, 3);
  rod(pen, 'M-27,-88h54', WOOD, 4);
  for (const side of [-1, 1]) {
    put(pen, 0, 0, side, () => inked(pen, 'M9,-114q20,2 20,-24q12,32 -18,34z', BONE));
  }
  put(pen, 0, -95, 1.35, () => skull(pen, luck));
};

const mesa =
  (rock: string, shade: string): Prop =>
  (pen) => {
    fill(pen, 'M-130,20l46,-56l8,-62l14,-8h70l10,30h30l12,42l56,54z', rock);
    fill(pen, 'M-6,-106h14l10,30h30l12,42l56,54h-96l-20,-58z', shade);
    stroke(pen, 'M-72,-80h50M-66,-60h30M-76,-42h56', shade, 3);
  };

const crack: Prop = (pen) =>
  stroke(pen, 'M-34,0l16,-4l12,5l18,-5l20,3M-6,1l6,8l14,2', '#5c2c2a55', 2);

export const camp: Field = {
  paint(pen, land) {
    sky(pen, land, ['#4a2a66', '#c8506a', '#f79a52', '#ffd98a']);
    put(pen, land.width * 0.5, land.horizon - 92, 1, () => orb(pen, 62, '#fff0b8'));
    clouds(pen, land, 4, '#e9786e', '#ffb87a');
    row(pen, land, { count: 7, rise: 16, size: 0.62 }, mesa('#d9796a', '#8a3a6030'));
    for (const span of flanks(0.28)) {
      row(pen, land, { count: 2, rise: 20, size: 1.25, span }, mesa('#a04c5c', '#40184840'));
    }
    haze(pen, land, 80, '#ffb070');
    ground(pen, land, ['#e3a465', '#c27c4e', '#8e5142'], '#f0c58a66');
    for (let x = land.width * 0.6; x < land.width + 20; x += 18) {
      put(pen, x, land.horizon + 4, 0.85 + 0.14 * noise(x), () => stake(pen, 0));
    }
    stand(pen, land, 0.74, 0.95, tent('#c9a070', '#a8322a'));
    stand(pen, land, 0.92, 1.3, tent('#a8523c', '#efe4c8'));
    for (const share of [0.42, 0.59]) stand(pen, land, share, 1, totem);
    stand(pen, land, 0.5, 1, hearth);
    stand(pen, land, 0.07, 1.35, deadTree('#6b4238'));
    stand(pen, land, 0.15, 1.1, boulder('#b0705a'));
    stand(pen, land, 0.2, 0.6, boulder('#b0705a'));
    stand(pen, land, 0.33, 0.75, boulder('#b0705a'));
    strew(pen, land, 20, crack);
    strew(pen, land, 34, tuft('#7c5a2c99'));
    strew(pen, land, 24, pebbles('#c99672'));
    strew(pen, land, 5, bones);
    foreground(pen, land, boulder('#7a4440'));
  },
  life: (land, phase) => [
    flame(above(land, 0.5, -8), 1.1, phase),
    ...drift({ ...above(land, 0.5, 50, -20), width: 40, height: 20 }, 6, phase, mote('#ff8a3c'), {
      x: 30,
      y: -120,
    }),
    ...fliers(area(land, [0.25, 0.42], [0.12, 0.2]), 3, phase, bird),
  ],
};
