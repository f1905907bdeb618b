import { flat, gloss, line, oval, plain, SHADE, solid } from '../../shapes';
import type { Part } from '../palette';

export interface Hair {
  /** Lies close to the head, so that any hat goes over it. */
  cap?: Part;
  /** Stands up, and is left out under a hat. */
  crest?: Part;
  /** Hangs behind the body. */
  behind?: Part;
}

/** Over the top of the head, from the nape to the far temple. A fringe leads back. */
const DOME = 'M-22,13C-33,-4-27,-28 0,-28C19,-28 30,-17 27,-2';
const SIDEBURN = 'L-13,5L-17,2Q-17,10-22,13Z';

function cap(fringe: string, strands: string): Part {
  const shine = gloss('M-3,-23.5Q7,-25 14,-21.5M18,-19L19.5,-17.6');
  return ({ hair }) => [solid(DOME + fringe, hair, line(strands, SHADE, 1.4), shine)];
}

const tousled = cap(
  `L22,-11L19,-8L14,-14L8,-9L5,-14L-4,-9L-5,-13Q-11,-8-11,-3${SIDEBURN}`,
  'M5,-14L3,-20M-5,-13L-7,-20M14,-14L13,-19',
);
const swept = cap(
  `Q24,-8 20,-16Q10,-8-5,-9L-3,-12Q-10,-8-11,-3${SIDEBURN}`,
  'M20,-16Q10,-15 2,-15M16,-20Q0,-21-13,-12',
);
const parted = cap(
  'Q27,4 25,8Q24,-9 11,-17Q3,-9-9,-6Q-12,4-10,15Q-16,10-17,2Q-17,10-22,13Z',
  'M11,-17L9,-26M6,-19Q-6,-17-15,-7',
);
const combed = cap(
  `Q24,-11 18,-14Q8,-12-4,-15Q-11,-11-11,-3${SIDEBURN}`,
  'M12,-14Q6,-22-6,-24M-2,-15Q-10,-20-18,-17M-12,-8Q-18,-11-24,-8',
);
const bangs = cap(
  'Q29,6 25,12L23,-9L15,-9.5L14,-13L12,-9.5L-1,-9.5L-2,-13L-4,-9L-9,-8Q-9,6-11,16Q-20,18-22,13Z',
  'M-9,-8Q-10,-16-6,-22',
);

const PLAIT = [27, 20, 13].map((y, index) => oval(-25 + index * 0.5, y, 4.6 + index * 0.6, 5));

export const HAIR = {
  short: { cap: swept },
  tousled: {
    cap: tousled,
    crest: ({ hair }) => [
      solid(
        'M-24,-6L-34,-12L-26,-16L-30,-26L-18,-25L-16,-35L-6,-28L2,-37L7,-28L19,-32L18,-23L29,-21L22,-12Z',
        hair,
      ),
    ],
  },
  long: {
    cap: parted,
    behind: ({ hair }) => [
      solid(
        'M-25,-10C-32,4-29,18-35,32Q-29,33-26,30Q-24,37-15,37L20,28Q25,29 29,26C26,16 30,4 26,-8Z',
        hair,
        flat('M-14,0H24V40H-14Z', SHADE),
      ),
    ],
  },
  bob: {
    cap: bangs,
    behind: ({ hair }) => [solid('M-26,-10C-33,4-32,18-24,23H22C30,19 31,4 26,-8Z', hair)],
  },
  ponytail: {
    cap: swept,
    behind: ({ hair, trim }) => [
      solid(
        'M-22,-16C-34,-28-46,-14-42,2C-40,12-42,18-46,23C-32,23-26,10-27,-4Z',
        hair,
        line('M-33,-14Q-38,-2-36,12', SHADE, 1.4),
      ),
      plain(oval(-26, -14, 3.4, 5), trim),
    ],
  },
  braid: {
    cap: parted,
    behind: ({ hair, trim }) => [
      plain('M-25,31Q-33,37-28,44Q-20,40-23,31Z', hair),
      ...PLAIT.map((d) => solid(d, hair)),
      plain(oval(-25, 32, 3.4, 2), trim),
    ],
  },
  topknot: {
    cap: combed,
    crest: ({ hair, trim }) => [
      solid(oval(-9, -33, 9, 8), hair, gloss('M-8,-37.5Q-4,-37-3,-34', 1.6)),
      plain(oval(-7, -27.5, 6.5, 2.6), trim),
    ],
  },
  curly: {
    cap: cap(
      `Q21,-4 21,-11Q15,-7 12,-13Q6,-7 1,-13Q-4,-7-9,-10Q-8,-4-11,-3${SIDEBURN}`,
      'M-14,-16q1,-5 6,-4M-22,-5q0,-5 5,-5M2,-18q3,-3 6,0',
    ),
    crest: ({ hair }) => [
      solid(
        'M-24,12C-33,12-35,3-31,-1C-38,-7-34,-17-28,-18C-30,-28-20,-33-14,-30C-10,-38 2,-38 6,-32C13,-37 23,-32 23,-25C32,-24 34,-14 29,-10C33,-5 30,1 25,1Z',
        hair,
      ),
    ],
  },
  mohawk: {
    crest: ({ hair }) => [
      solid(
        'M-23,0L-35,-6L-27,-11L-35,-23L-22,-22L-24,-36L-11,-29L-7,-42L1,-30L11,-40L11,-28L21,-31L14,-16Z',
        hair,
      ),
    ],
    cap: ({ hair }) => [
      flat('M-23,4C-27,-14-14,-25 1,-24L8,-15Q-9,-13-12,-3Z', `${hair}58`),
      plain('M-23,-9C-20,-24 2,-29 15,-21L12,-12Q0,-23-23,-9Z', hair),
    ],
  },
  wisps: {
    cap: ({ hair }) => [
      solid(
        'M-22,11C-30,-2-27,-22-8,-26Q4,-28 12,-23L9,-15L5,-20L0,-12L-3,-19L-10,-10L-11,-16L-16,-3L-18,-7Z',
        hair,
      ),
    ],
  },
} satisfies Record<string, Hair>;
