import { gloss, line, LIGHT, plain, rod } from '../../shapes';
import { DARK_LEATHER, GOLD } from '../palette';
import { edged, hilt, shaft, type Weapon } from './weapon';

function sword(length: number, half: number, guard: number): Weapon {
  const blade = `M${-half},-7L${-half - 0.6},${9 - length}L0,${-length}L${half + 0.6},${9 - length}L${half},-7Z`;
  return {
    hold: 'oneHand',
    tip: [0, -length],
    draw: ({ metal }) => [edged(blade, metal), ...hilt(guard)],
  };
}

export const BLADES = {
  dagger: sword(30, 3, 5),
  shortsword: sword(42, 3.8, 6.5),
  longsword: sword(56, 4, 9),
  greatsword: {
    hold: 'twoHands',
    tip: [0, -72],
    draw: ({ metal }) => [
      edged('M-5,-7V-15L-7.5,-17L-5.4,-20L-6.4,-61L0,-72L6.4,-61L5.4,-20L7.5,-17L5,-15V-7Z', metal),
      ...hilt(12, 16),
    ],
  },
  leafblade: {
    hold: 'oneHand',
    tip: [0, -58],
    draw: ({ metal }) => [
      edged('M-2.6,-7C-2,-22-9,-38 0,-58C9,-38 2,-22 2.6,-7Z', metal),
      ...hilt(4),
      plain('M0,-5Q-9,-5-10,-14Q-5,-9 0,-11Q5,-9 10,-14Q9,-5 0,-5Z', GOLD),
    ],
  },
  rapier: {
    hold: 'oneHand',
    tip: [0, -60],
    draw: ({ metal }) => [
      edged('M-1.9,-7L-1.5,-52L0,-60L1.5,-52L1.9,-7Z', metal),
      rod('M6,-7Q12,3 1,8', GOLD, 1.2),
      ...hilt(7),
      plain('M-6.5,-7Q0,-17 6.5,-7Z', GOLD),
    ],
  },
  scimitar: {
    hold: 'oneHand',
    tip: [-8, -51],
    draw: ({ metal }) => [
      plain(
        'M-2.6,-7Q0,-24-4,-36L-1.6,-39L-8,-51C10,-42 9,-22 3,-7Z',
        metal,
        line('M-6,-51C9,-42 8,-22 2.6,-7', LIGHT, 5),
      ),
      ...hilt(6),
    ],
  },
  cleaver: {
    hold: 'oneHand',
    tip: [-3, -38],
    draw: ({ metal }) => [
      shaft(-8, 8, DARK_LEATHER),
      plain(
        'M-3,-7V-38Q6,-36 9,-28L5,-25L8,-22L5,-18L7,-15L4,-7Z',
        metal,
        gloss('M2,-33L5,-29', 1.6),
      ),
    ],
  },
  sickle: {
    hold: 'oneHand',
    tip: [17, -33],
    draw: ({ metal }) => [
      plain(
        'M-2,-10C-14,-26-4,-48 18,-33C2,-37-4,-26 2.4,-11Z',
        metal,
        gloss('M-3,-32Q2,-38 8,-36.5', 1.4),
      ),
      shaft(-10, 8),
    ],
  },
} satisfies Record<string, Weapon>;
