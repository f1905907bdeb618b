import { place } from '../../geometry';
import {
  flat,
  gloss,
  LIGHT,
  line,
  moved,
  oval,
  plain,
  rod,
  SHADE,
  solid,
  type Shape,
} from '../../shapes';
import { BONE, DARK_LEATHER, FUR, GOLD, LEATHER, WOOD } from '../palette';
import { shaft, type Weapon } from './weapon';

/** A weapon whose head is drawn about the top of its handle. */
function hafted(
  hold: 'oneHand' | 'twoHands',
  length: number,
  head: (metal: string) => Shape[],
): Weapon {
  return {
    hold,
    tip: [0, -length],
    draw: ({ metal }) => [
      shaft(-length - 6, hold === 'oneHand' ? 9 : 18),
      ...moved(place([0, -length]), ...head(metal)),
    ],
  };
}

function axeBit(metal: string, size: number, side = 1): Shape {
  const [x, y] = [side * size, size * 0.72];
  const edge = `Q${x * 1.35},0 ${x * 0.8},${y}`;
  const d = `M${-side * 3},-4.5Q${x * 0.5},-3 ${x * 0.8},${-y}${edge}Q${x * 0.5},3 ${-side * 3},4.5Z`;
  return plain(d, metal, line(`M${x * 0.8},${-y}${edge}`, LIGHT, 8), flat('M-4,-6H4V6H-4Z', SHADE));
}

function hammerHead(metal: string, x: number, y: number): Shape {
  const d = `M${-x},${-y}L0,${1 - y}L${x},${-y}V${y}L0,${y - 1}L${-x},${y}Z`;
  return solid(d, metal, line(`M0,${-y}V${y}`, GOLD, 4), gloss(`M${x - 3},${3 - y}v${y - 1}`, 1.6));
}

function spikedBall(metal: string, x: number, y: number): Shape[] {
  const spikes = `M${x},${y - 13}l3,6l6.5,-2.4l-2.4,6.4l6,3l-6,3l2.4,6.4l-6.5,-2.4l-3,6l-3,-6l-6.5,2.4l2.4,-6.4l-6,-3l6,-3l-2.4,-6.4l6.5,2.4Z`;
  return [
    plain(spikes, metal),
    solid(oval(x, y, 7.4), metal, gloss(`M${x + 1},${y - 4}l2.4,1.6`, 1.6)),
  ];
}

const cudgel = (length: number, half: number): Shape =>
  solid(
    `M-2.2,9C-2,-10 ${-half},${18 - length} ${-half},${8 - length}C${-half},${-3 - length} ${half},${-3 - length} ${half},${8 - length}C${half},${18 - length} 2,-10 2.2,9Z`,
    WOOD,
    line(`M1,${8 - length}v7M-1,${22 - length}v6`, SHADE, 1.4),
    gloss(`M${half - 4},${4 - length}l1,4`, 1.6),
  );

export const HAFTED = {
  club: { hold: 'oneHand', tip: [0, -36], draw: () => [cudgel(40, 7)] },
  spikedClub: {
    hold: 'oneHand',
    tip: [0, -46],
    draw: ({ metal }) => [
      plain(
        'M8,-47L19,-47L9,-39ZM7,-35L17,-31L5,-27ZM-8,-47L-18,-46L-9,-39ZM-7,-35L-15,-30L-5,-28ZM-4,-51L0,-61L4,-51Z',
        BONE,
      ),
      cudgel(52, 10.5),
      plain('M-6.5,-25H6.5L5.4,-20H-5.4Z', metal),
    ],
  },
  greatclub: {
    hold: 'twoHands',
    tip: [0, -56],
    draw: () => [shaft(0, 17), cudgel(62, 11), rod('M-4,-22H4M-5,-27H5', FUR, 1.6)],
  },
  handaxe: hafted('oneHand', 26, (metal) => [axeBit(metal, 14)]),
  battleaxe: hafted('oneHand', 36, (metal) => [
    plain('M-2,-4L-12,0L-2,4Z', metal),
    axeBit(metal, 19),
  ]),
  greataxe: hafted('twoHands', 47, (metal) => [axeBit(metal, 19, -1), axeBit(metal, 21)]),
  lightHammer: hafted('oneHand', 26, (metal) => [hammerHead(metal, 8, 5)]),
  warhammer: hafted('oneHand', 36, (metal) => [
    plain('M-8,-4L-19,2L-8,4Z', metal),
    hammerHead(metal, 10, 7),
  ]),
  maul: hafted('twoHands', 47, (metal) => [hammerHead(metal, 16, 11)]),
  warPick: hafted('oneHand', 36, (metal) => [solid('M-10,-3Q8,-10 23,6Q9,0-10,4Z', metal)]),
  mace: hafted('oneHand', 33, (metal) => [
    solid(
      'M0,-13L9,-7L10,3L3,10H-3L-10,3L-9,-7Z',
      metal,
      line('M-2,-11L-4.5,-3L-2,10M2,-11L4.5,-3L2,10', '#241a2b90', 1.1),
    ),
    rod('M-3,11H3', GOLD, 2),
  ]),
  morningstar: hafted('oneHand', 36, (metal) => spikedBall(metal, 0, -2)),
  flail: hafted('oneHand', 24, (metal) => [
    ...[oval(2, -10, 2.2), oval(7, -12, 2.2), oval(12, -11, 2.2), oval(16, -7, 2.2)].map((link) =>
      plain(link, metal),
    ),
    ...spikedBall(metal, 20, 5),
  ]),
  torch: {
    hold: 'oneHand',
    tip: [0, -44],
    draw: ({ magic }, { isDropped }) => [
      shaft(-30, 9),
      ...(isDropped
        ? []
        : [
            flat(oval(0, -46, 20), `${magic}40`),
            plain(
              'M0,-32C-15,-32-14,-46-9,-55L-5,-49Q-5,-62 4,-69Q4,-58 10,-52C16,-43 13,-32 0,-32Z',
              magic,
              flat('M0,-33C-9,-33-7,-43 1,-54C2,-46 11,-34 0,-33Z', '#fff2a8'),
            ),
          ]),
      solid('M-6,-35H6L4,-25H-4Z', DARK_LEATHER),
    ],
  },
  whip: {
    hold: 'oneHand',
    tip: [16, -34],
    draw: () => [
      rod('M0,-12C0,-42 28,-40 24,-20C21,-8 8,-14 15,-22C24,-28 32,-6 22,8', LEATHER, 1.6),
      shaft(-13, 8, DARK_LEATHER),
    ],
  },
} satisfies Record<string, Weapon>;
