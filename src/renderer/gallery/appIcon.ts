// The app's icon: the front door's three panels, with one subject each so that it reads at 32 px.
import { box, layersOf, PALE_WOOD, WOOD } from '../art/farm/kit';
import { pictureOf, type PictureId } from '../art/farm/pictures';
import { castFigure } from '../art/figure/casting';
import { drawFigure } from '../art/figure/draw';
import type { Figure } from '../art/figure/figure';
import { WEAPONS } from '../art/figure/parts/weapons';
import { IDENTITY, place, within, type Matrix } from '../art/geometry';
import {
  flat,
  INK,
  line,
  oval,
  plain,
  solid,
  sparkle,
  type Layer,
  type Shape,
} from '../art/shapes';
import { times } from '../art/stage/motion';
import { unitLooks } from '../battle/index';
import { heroFigure } from '../heroes/index';

export const ICON_SIDE = 128;

const GILT = '#ecc46b';
const FOOT = 118;

const placed = (at: Matrix, layers: Layer[]): Shape[] =>
  layers.flatMap(({ shapes, matrix }) =>
    shapes.map((shape) => ({
      ...shape,
      matrix: within(within(at, matrix), shape.matrix ?? IDENTITY),
    })),
  );

const person = (at: Matrix, figure: Figure): Shape[] => placed(at, drawFigure(figure).layers);
const thing = (at: Matrix, id: PictureId): Shape[] => placed(at, layersOf(pictureOf(id).art));

/** Each colour from its height down. */
const bands = (...rows: [top: number, colour: string][]): Shape[] =>
  rows.map(([top, colour]) => flat(box(0, top, ICON_SIDE, ICON_SIDE), colour));

/** The gilt is 4 wide and lies on multiples of 4, so at 32 px it is one sharp pixel. */
function panel(left: number, width: number, top: number, painting: Shape[]): Shape[] {
  const radius = width / 2;
  const d = `M${left},${FOOT}V${top + radius}a${radius},${radius} 0 0 1 ${width},0V${FOOT}Z`;
  return [line(d, INK, 7), { d, inside: [...painting, line(d, INK, 5.2)] }, line(d, GILT, 4)];
}

const WARRIOR = castFigure('door', unitLooks('humans', 'warrior'));
const SWORD = layersOf(WEAPONS.longsword.draw(WARRIOR, { grip: [0, 0] }));

const battle = panel(6, 36, 26, [
  ...bands([0, '#c0392f'], [44, '#e0603f'], [56, '#f79a52'], [70, '#ffd98a']),
  ...[-1, 1].flatMap((side) => placed(place([24 - 6.5 * side, 48], 42 * side, 0.32), SWORD)),
  ...person(place([21, 118], 0, 0.54), { ...WARRIOR, weapon: undefined }),
]);

const heroes = panel(86, 36, 26, [
  ...bands([0, '#5149c8'], [44, '#7a6be0'], [56, '#ab9af2'], [70, '#dcd0ff']),
  flat(sparkle(99, 39, 4.5), '#fff8e4'),
  ...person(
    place([107, 115], 0, -0.53, 0.53),
    heroFigure({ id: 'door', race: 'tiefling', class: 'wizard' }),
  ),
]);

const farm = panel(42, 44, 6, [
  ...bands([0, '#5cb4ee'], [32, '#8fd2f6'], [48, '#c8ecfa']),
  flat(oval(64, 25, 8), '#ffe27a'),
  flat(oval(64, 100, 70, 38), '#6cbc4c'),
  flat(oval(64, 116, 46, 32), '#57a63f'),
  ...thing(place([64, 76], 0, 0.37), 'barn'),
  ...thing(place([64, 100], 0, 0.56), 'pumpkin'),
]);

/** The outpost's stockade, which joins the three. */
const stockade = times(11, (index) =>
  solid(`M${3.5 + index * 11},124v-14l5.5,-8l5.5,8v14Z`, index % 2 ? WOOD : PALE_WOOD),
);

export const APP_ICON: Layer[] = [
  {
    matrix: IDENTITY,
    shapes: [...battle, ...heroes, ...farm, ...stockade, plain(box(2, 120, 124, 6, 2), GILT)],
  },
];
