import { place } from '../../geometry';
import { INK, line, moved, oval, plain, rod, solid, type Shape } from '../../shapes';
import { BONE, DARK_LEATHER, FUR, GOLD, IRON, LEATHER, LINEN, STEEL, WOOD } from '../palette';
import { edged, type Weapon } from './weapon';

/** How far behind the hand a bow's string lies. */
const STRING = -11;

const cord = (d: string): Shape[] => [line(d, INK, 1.7), line(d, LINEN, 0.7)];

/** Points right, from its nock at the origin. */
function arrow(length: number, feathers: string): Shape[] {
  return [
    rod(`M0,0H${length - 6}`, FUR, 1),
    plain('M3,0L0,-3.6H7L11,0L7,3.6H0Z', feathers),
    plain(`M${length - 8},-3.4L${length},0L${length - 8},3.4Z`, STEEL),
  ];
}

/** A bow stands upright and shoots to the right. Its lower limb mirrors the upper. */
function bow(reach: number, ...upperLimb: Shape[]): Weapon {
  return {
    hold: 'bow',
    tip: [12, 0],
    grip: [STRING, 0],
    draw: ({ trim }, { grip, isLoaded }) => [
      ...cord(`M${STRING},${-reach}L${grip}L${STRING},${reach}`),
      ...upperLimb,
      ...moved(place([0, 0], 0, 1, -1), ...upperLimb),
      rod('M0,-6V6', DARK_LEATHER, 4.2),
      ...(isLoaded ? moved(place(grip), ...arrow(54, trim)) : []),
    ],
  };
}

function crossbow(span: number, length: number, hold: 'crossbow' | 'oneHand' = 'crossbow'): Weapon {
  const nose = -length;
  return {
    hold,
    tip: [-3, nose - 6],
    grip: [1, 15],
    draw: ({ metal, trim }, { isLoaded }) => [
      ...cord(`M${-span},${nose + 12}L-2,${isLoaded ? 3 : nose + 12}L${span - 3},${nose + 12}`),
      solid(`M-4,${nose}H2L3,${length * 0.4}L7,${length * 0.9}L-3,${length}Z`, WOOD),
      rod(`M${-span},${nose + 12}Q-1.5,${nose - 6} ${span - 3},${nose + 12}`, metal, 2.8),
      ...(isLoaded ? moved(place([-3.4, 3], -90, 0.85), ...arrow(length + 20, trim)) : []),
    ],
  };
}

export const RANGED = {
  shortbow: bow(27, rod('M0,0C1,-12-3,-21-11,-27', WOOD, 3.2)),
  longbow: bow(
    35,
    rod('M0,0C2,-14-2,-24-10,-33Q-12,-37-8,-40', '#d9a04e', 3.2),
    rod('M-2.4,-19.5L-3.4,-21.5', GOLD, 4),
  ),
  hornBow: bow(
    29,
    plain('M0,-12L9,-19L-2,-19Z', BONE),
    rod('M0,0L1,-14L-11,-29', DARK_LEATHER, 4),
    plain('M-13,-27L-11,-38L-7,-28Z', BONE),
  ),
  boneBow: bow(
    31,
    rod('M0,0Q3,-9 0,-16Q-3,-26-11,-31', BONE, 3),
    plain(oval(0, -16, 3.2, 2.6), BONE),
    plain(oval(-11, -31.5, 3.2), BONE),
  ),
  handCrossbow: crossbow(13, 15),
  lightCrossbow: crossbow(18, 23),
  heavyCrossbow: crossbow(23, 28),
  sling: {
    hold: 'oneHand',
    tip: [14, 20],
    draw: () => [
      ...cord('M0,0Q5,10 8,20M0,0Q13,6 19,17'),
      plain(oval(14, 19, 4.4), IRON),
      plain('M7,18Q14,23 20,15Q22,25 15,26Q8,27 7,18Z', LEATHER),
    ],
  },
  dart: {
    hold: 'oneHand',
    tip: [0, -26],
    draw: ({ metal, trim }) => [
      plain('M0,5L-5,11V18L0,14L5,18V11Z', trim),
      rod('M0,10V-12', WOOD, 2),
      edged('M0,-27L3.4,-13L0,-9L-3.4,-13Z', metal),
    ],
  },
  blowgun: {
    hold: 'oneHand',
    tip: [0, -42],
    draw: ({ trim }) => [
      rod('M0,12V-42', '#b9c46a', 3),
      line('M-2,-14H2M-2,-28H2'),
      rod('M0,-42v3', trim, 4),
    ],
  },
  net: {
    hold: 'oneHand',
    tip: [10, 14],
    draw: () => [
      plain(
        'M0,0C12,0 26,12 26,22Q14,32 0,27C-3,18-3,8 0,0Z',
        `${FUR}90`,
        line(
          'M-4,8L18,30M-4,17L9,30M1,2L26,27M12,2L-4,18M18,6L-2,26M23,11L6,30M26,17L15,30',
          DARK_LEATHER,
          1.1,
        ),
      ),
      ...[oval(0, 27, 2.4), oval(13, 29, 2.4), oval(26, 22, 2.4)].map((weight) =>
        plain(weight, IRON),
      ),
    ],
  },
} satisfies Record<string, Weapon>;
