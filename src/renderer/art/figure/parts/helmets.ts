import { flat, gloss, line, oval, plain, SHADE, solid, type Shape } from '../../shapes';
import { BONE, GOLD, LEATHER, WHITE } from '../palette';
import type { Hat } from './hats';

const BOWL = 'M-28,-6C-30,-23-16,-31 0,-31C17,-31 30,-23 28,-10Q0,-17-28,-6Z';
const RIM = 'M-29,-11Q0,-22 29,-15L29,-9Q0,-15.5-29,-4Z';
const MAIL = [-3, 2, 7, 12, 17]
  .map((y) => `M${-33 + (y % 2) * 2},${y}${'q2.2,3 4.4,0'.repeat(7)}`)
  .join('');
const SHINE = gloss('M6,-26.5Q15,-25.5 20,-20.5', 2.8);

const bowl = (colour: string, ...inside: Shape[]): Shape => solid(BOWL, colour, SHINE, ...inside);
const rim = (colour: string): Shape =>
  plain(
    RIM,
    colour,
    line('M-21,-10.4h0M-10,-13.2h0M1,-14.6h0M12,-14.6h0M22,-13.4h0', '#241a2b90', 1.8),
  );

export const HELMETS = {
  plumed: {
    covers: 'all',
    height: 48,
    draw: ({ metal, trim, cloak }) => [
      solid(
        'M4,-30C6,-46-10,-52-24,-46C-36,-41-40,-28-45,-20C-38,-19-34,-22-32,-25C-31,-21-30,-19-27,-17L-10,-28Z',
        cloak,
        line('M-3,-34Q-14,-44-28,-33', SHADE, 1.5),
        gloss('M-12,-45Q-4,-45-1,-40', 1.8),
      ),
      plain('M24,-10L29,-10Q30,6 25,16L23.5,8Z', metal),
      solid(
        'M-28,-8L-9,-12Q-11,4-4,17Q-10,22-17,19L-31,19Q-27,8-28,-8Z',
        metal,
        line('M-18,-8Q-20,8-17,19', SHADE, 1.4),
      ),
      bowl(metal, line('M3,-31Q9,-24 9,-14', SHADE, 1.6)),
      rim(trim),
      plain('M6.5,-16H12L11.4,1L9.3,3.4L7.2,1Z', trim),
    ],
  },
  nasal: {
    covers: 'all',
    height: 42,
    draw: ({ metal, cloak }) => [
      plain('M3,-40Q-14,-50-33,-38Q-22,-38-18,-33Q-8,-39 3,-36Z', cloak),
      solid(
        'M-28,-8L-11,-12Q-14,12-2,22Q-18,27-32,20Q-27,8-28,-8Z',
        metal,
        line(MAIL, '#2a1a4070', 0.9),
      ),
      solid(
        'M-28,-8C-29,-25-12,-33 3,-42C17,-33 30,-25 28,-10Z',
        metal,
        line('M3,-42Q10,-28 9,-14', GOLD, 3),
        gloss('M14,-29Q19,-25 21,-21', 2.6),
      ),
      rim(GOLD),
      plain('M6.5,-16H12L11.4,1L9.3,3.4L7.2,1Z', GOLD),
    ],
  },
  kettle: {
    covers: 'top',
    height: 40,
    draw: ({ metal }) => [
      solid(
        'M-25,-15C-25,-29-12,-34 2,-40C14,-35 25,-30 25,-18Z',
        metal,
        line('M2,-40Q9,-30 9,-18', '#241a2b70', 1.4),
        gloss('M13,-30Q17,-28 19,-25', 2.6),
      ),
      solid(
        'M-37,-1L-25,-18Q0,-25 25,-21L37,-9Q20,-13 9,-11Q-14,-13-37,-1Z',
        metal,
        line('M-37,-1Q-14,-13 9,-11Q20,-13 37,-9', GOLD, 4.4),
        line('M-20,-15.4h0M-10,-17.6h0M0,-18.8h0M10,-19h0M20,-18.4h0', '#241a2b90', 1.9),
      ),
    ],
  },
  winged: {
    covers: 'top',
    height: 44,
    draw: ({ metal }) => [
      plain('M20,-20Q24,-34 33,-40Q35,-24 27,-12Z', WHITE, flat('M18,-42H36V-10H18Z', SHADE)),
      solid(
        'M-28,-6C-30,-23-14,-29 3,-37C17,-30 30,-23 28,-10L16,-13L9,-6L2,-13Q-14,-12-28,-6Z',
        metal,
        line('M-28,-7.5Q-14,-13.5 2,-14.5L9,-8L16,-14.5L28,-11.5', GOLD, 5),
        line('M3,-37Q9,-26 9,-14', GOLD, 2.4),
        gloss('M13,-27Q18,-25 21,-21', 2.4),
      ),
      solid(
        'M-14,-13C-14,-28-26,-38-40,-44Q-41,-35-35,-30L-40,-30Q-38,-22-31,-20L-34,-18Q-26,-8-14,-13Z',
        WHITE,
        line('M-35,-30L-23,-22M-31,-20L-22,-16', SHADE, 1.3),
      ),
      plain(oval(-16, -13, 3.4), GOLD),
    ],
  },
  horned: {
    hasHorns: true,
    covers: 'top',
    height: 44,
    draw: ({ metal }) => [
      solid('M20,-25Q31,-28 30,-43C41,-33 38,-18 26,-15Z', BONE),
      bowl(metal, line('M3,-31Q8,-24 8,-14', SHADE, 4)),
      rim(LEATHER),
      solid(
        'M-17,-25Q-33,-27-32,-45C-46,-33-40,-15-21,-14Q-15,-18-17,-25Z',
        BONE,
        line('M-26,-26L-30,-17', SHADE, 1.4),
      ),
    ],
  },
  spiked: {
    covers: 'top',
    height: 44,
    draw: ({ metal }) => [
      plain('M-5,-29L-1,-45L6,-29Z', BONE),
      plain('M-22,-21L-27,-35L-13,-28Z', BONE),
      bowl(LEATHER, plain('M-3,-33H5Q10,-24 10,-12H3Q3,-24-3,-33Z', metal)),
      rim(metal),
    ],
  },
  dented: {
    covers: 'top',
    height: 33,
    draw: ({ metal }) => [
      solid(
        'M-31,-2L-28,-8C-31,-22-20,-32-6,-32L0,-27L5,-32C17,-31 26,-26 27,-18L32,-15L16,-14L13,-18L10,-13Q-12,-11-31,-2Z',
        metal,
        flat(oval(-14, -20, 6, 4) + oval(18, -19, 4, 3) + oval(-21, -10, 3, 2), '#b8622ea0'),
        line('M0,-27L-1,-21L2,-18'),
        gloss('M10,-28Q16,-27 20,-24'),
      ),
    ],
  },
} satisfies Record<string, Hat>;
