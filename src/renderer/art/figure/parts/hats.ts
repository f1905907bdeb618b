import { place } from '../../geometry';
import {
  flat,
  gloss,
  INK,
  line,
  moved,
  oval,
  plain,
  rod,
  SHADE,
  solid,
  sparkle,
  type Shape,
} from '../../shapes';
import { BONE, FUR, GOLD, LEAF, LINEN, RED, WOOD, type Part } from '../palette';

export interface Hat {
  /** `top` flattens the hair, and `all` hides the ears and long hair too. */
  covers: 'nothing' | 'top' | 'all';
  /** Above the head's centre. */
  height: number;
  hasHorns?: boolean;
  draw: Part;
  behind?: Part;
}

function feather(x: number, y: number, angle: number, colour: string, size = 1): Shape[] {
  const vane = plain(
    'M0,0C-7,-8-6,-20 0,-27C6,-20 7,-8 0,0Z',
    colour,
    flat('M-8,-28H8V-20L0,-17L-8,-20Z', '#241a2b90'),
    line('M0,0V-17', SHADE, 1.4),
  );
  return moved(place([x, y], angle, size), vane);
}

const leaf = (x: number, y: number, angle: number): Shape[] =>
  moved(place([x, y], angle), plain('M0,0Q-5,-5 0,-11Q5,-5 0,0Z', LEAF));

const BAND = 'M-27,-11Q0,-21 27,-15L27.5,-9.5Q0,-15-27.5,-4.5Z';
/** The opening of a hood, from the chin round the face and back. */
const HOOD_OPENING = 'L22,20C30,8 27,-8 14,-15C2,-14-11,-9-13,3C-14,13-7,21 4,24Z';

function hood(outline: string, folds: string): Part {
  return ({ cloak, trim }) => [
    flat('M-13,3C-11,-9 2,-14 14,-15Q23,-10 25,-2Q12,-13-2,-7Q-10,-3-13,3Z', SHADE),
    solid(
      outline + HOOD_OPENING,
      cloak,
      line(folds, SHADE, 1.6),
      line(`M${HOOD_OPENING.slice(1, -1)}`, trim, 4.6),
      gloss('M0,-26Q9,-26 15,-22'),
    ),
  ];
}

export const HATS = {
  wizard: {
    covers: 'top',
    height: 60,
    draw: ({ cloth, trim }) => [
      solid('M-41,-7C-34,-20 26,-27 40,-16C34,-9 14,-13 0,-11.5C-14,-10-30,-2-41,-7Z', cloth),
      solid(
        'M-23,-17C-19,-30-16,-40-13,-48C-18,-49-24,-46-30,-42C-27,-55-15,-63-5,-60C6,-52 13,-36 22,-21Q0,-14-23,-17Z',
        cloth,
        plain('M-26,-24Q0,-21 22,-29L26,-10H-26Z', trim),
        flat(sparkle(0, -37, 6), trim),
        gloss('M-4,-54Q1,-50 4,-45'),
      ),
    ],
  },
  hood: {
    covers: 'all',
    height: 32,
    draw: hood(
      'M4,27C-10,30-27,24-29,8C-30,2-31,-4-32,-9C-36,-10-41,-7-45,-3C-42,-22-22,-32 0,-31C18,-31 32,-19 32,-2C32,10 29,18 22,22',
      'M-32,-9Q-28,-16-20,-19M-22,12Q-18,21-9,24',
    ),
  },
  cowl: {
    covers: 'all',
    height: 40,
    draw: hood(
      'M4,27L-4,32L-9,27L-18,31L-20,24L-30,25C-28,16-33,6-31,-6C-30,-20-22,-30-20,-41C-10,-35 0,-33 10,-30C24,-26 33,-15 32,-2C32,10 29,18 22,22',
      'M-19,-32Q-20,-20-24,-10M-22,8Q-20,17-13,22',
    ),
  },
  feathered: {
    covers: 'top',
    height: 42,
    draw: ({ cloak, trim }) => [
      solid(
        'M-28,-9C-29,-24-18,-36-8,-35C6,-34 20,-27 29,-15Z',
        cloak,
        gloss('M0,-30Q8,-28 14,-24'),
      ),
      ...feather(-13, -17, -42, trim, 1.15),
      solid(
        'M-31,-5L-30,-21Q0,-18 38,-15Q30,-10 14,-11.5Q-10,-12-31,-5Z',
        cloak,
        flat('M-32,-22H40V0H-32Z', '#ffffff24'),
      ),
    ],
  },
  beret: {
    covers: 'top',
    height: 42,
    draw: ({ cloth, trim }) => [
      solid(
        'M-12,-26C-14,-44-34,-50-46,-36C-40,-37-38,-35-40,-30C-35,-32-32,-30-33,-25Z',
        LINEN,
        line('M-16,-28Q-24,-42-40,-39', SHADE, 1.3),
      ),
      solid(
        'M-27,-9C-42,-14-32,-31-6,-35C16,-38 38,-28 28,-15Z',
        cloth,
        line('M-14,-16Q-16,-26-8,-33M8,-17Q10,-26 6,-34', SHADE, 1.5),
        gloss('M13,-31Q21,-29 25,-25'),
      ),
      plain(BAND, trim),
      plain(oval(-14, -13, 3.6), RED),
    ],
  },
  mitre: {
    covers: 'top',
    height: 52,
    draw: ({ cloth, trim, cloak }) => [
      solid('M-27,-9C-33,-26-24,-42-10,-49L8,-30Z', cloak),
      solid(
        'M-26,-8C-29,-26-14,-42 5,-53C22,-43 31,-28 27,-12Z',
        cloth,
        flat(sparkle(6, -32, 11), trim),
        plain(oval(6, -32, 3.4), trim),
      ),
      solid(BAND, trim),
    ],
  },
  circlet: {
    covers: 'nothing',
    height: 28,
    draw: ({ magic }) => [
      rod('M-26,-8Q-8,-11 9,-13Q18,-14 26,-12', GOLD, 1.8),
      plain('M10,-21L14.5,-14L10,-8.5L5.5,-14Z', magic, gloss('M10.6,-17L12,-14.6', 1.3)),
    ],
  },
  tiara: {
    covers: 'nothing',
    height: 40,
    draw: ({ magic }) => [
      plain('M12,-16Q24,-19 27,-33Q33,-20 26,-11Z', GOLD),
      plain(
        'M6,-15Q-14,-17-19,-35Q-25,-25-20,-19Q-28,-20-34,-27Q-35,-13-25,-7Z',
        GOLD,
        line('M-20,-19L-13,-13', SHADE, 1.4),
      ),
      rod('M-25,-8Q-8,-12 9,-14Q18,-15 26,-12', GOLD, 1.8),
      plain('M9,-38Q21,-20 9,-7Q-3,-20 9,-38Z', GOLD),
      plain('M9,-28L12.8,-20L9,-13L5.2,-20Z', magic, gloss('M9.4,-23L10.6,-20.4', 1.3)),
    ],
  },
  headband: {
    covers: 'nothing',
    height: 28,
    behind: ({ cloth }) => [
      plain('M-26,-9Q-36,-14-45,-7Q-36,-4-28,-6Q-37,0-39,9Q-28,5-25,-6Z', cloth),
    ],
    draw: ({ cloth }) => [solid(BAND, cloth)],
  },
  antlers: {
    hasHorns: true,
    covers: 'nothing',
    height: 48,
    draw: () => [
      rod('M17,-20Q26,-30 24,-45M23,-30L32,-36M24,-37L17,-43', FUR, 3),
      rod('M-13,-17Q-26,-28-23,-46M-21,-27L-33,-33M-24,-36L-14,-43', FUR, 3.4),
      rod('M-26,-8Q0,-19 26,-13', WOOD, 2.4),
      ...leaf(-19, -11, -70),
      ...leaf(-11, -13, -25),
      ...leaf(0, -15, 50),
      ...leaf(12, -15, 20),
      ...leaf(19, -14, 70),
      plain(oval(0, -15, 2.6), RED),
    ],
  },
  headdress: {
    covers: 'top',
    height: 56,
    draw: ({ trim, magic }) => [
      ...feather(-20, -14, -68, trim, 1.05),
      ...feather(17, -22, 38, trim, 1),
      ...feather(-14, -21, -40, LINEN, 1.2),
      ...feather(8, -25, 14, LINEN, 1.15),
      ...feather(-4, -25, -13, trim, 1.25),
      solid(
        'M-28,-4C-31,-22-16,-30 0,-30C16,-30 29,-24 28,-10Q0,-17-28,-4Z',
        '#7a4a34',
        line('M-26,-11l4,-5l4,3l4,-6l4,4l4,-5', GOLD, 1.6),
      ),
      solid(
        'M-3,-22C-3,-35 23,-35 23,-22Q23,-17 18,-15L11,-6L3,-15Q-3,-17-3,-22Z',
        BONE,
        flat(oval(5, -22, 3.2) + oval(16, -22, 2.8, 3.2), INK),
        flat(oval(5.4, -22, 1.3) + oval(16.2, -22, 1.2), magic),
      ),
    ],
  },
  spikedCrown: {
    covers: 'top',
    height: 48,
    behind: ({ cloak, trim }) => [
      solid(
        'M-14,28C-26,20-38,2-41,-16L-30,-8L-28,-14L26,-10L37,-14C36,4 28,20 16,28Z',
        cloak,
        flat('M-12,26Q-30,10-35,-7L-20,2H24L33,-7Q30,12 14,26Z', trim),
      ),
    ],
    draw: ({ magic }) => [
      solid(
        'M-25,-10L-30,-38L-18,-26L-12,-44L-3,-28L7,-49L14,-28L26,-41L25,-13Q0,-19-25,-10Z',
        GOLD,
        line('M-26,-16Q0,-25 26,-19', SHADE, 1.6),
        gloss('M8,-40L11,-31', 1.5),
      ),
      plain('M7,-29L11,-22.5L7,-16.5L3,-22.5Z', magic),
    ],
  },
} satisfies Record<string, Hat>;
