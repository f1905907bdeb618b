import { flat, gloss, INK, LIGHT, line, oval, plain, rod, solid, type Shape } from '../../shapes';
import { BONE, DARK_LEATHER, GOLD, LEAF, LINEN, RED, WHITE, WOOD, type Part } from '../palette';
import { edged, shaft, type Weapon } from './weapon';

/** Where a pole held at rest meets the ground. */
const BUTT = 34;

function polearm(length: number, head: Part): Weapon {
  return {
    hold: 'pole',
    tip: [0, -length],
    grip: [0, 19],
    draw: (colours) => [shaft(14 - length, BUTT), ...head(colours)],
  };
}

function staff(wood: string, head: Part): Weapon {
  return {
    hold: 'staff',
    tip: [0, -55],
    draw: (colours) => [shaft(-46, BUTT, wood), ...head(colours)],
  };
}

const spearhead = (top: number, half: number, metal: string): Shape =>
  edged(
    `M0,${top}Q${half * 0.6},${top + 7} ${half},${top + 15}L0,${top + 22}L${-half},${top + 15}Q${-half * 0.6},${top + 7} 0,${top}Z`,
    metal,
  );

const halo = (magic: string): Shape => flat(oval(0, -55, 14), `${magic}38`);

const orb = (magic: string, radius: number): Shape =>
  plain(
    oval(0, -55, radius),
    magic,
    flat(oval(1, -56, radius * 0.6), LIGHT),
    flat(oval(2, -57.4, 1.5), WHITE),
  );

export const POLES = {
  javelin: polearm(58, ({ metal }) => [spearhead(-58, 3.6, metal)]),
  spear: polearm(72, ({ metal, trim }) => [
    plain('M0,-50Q9,-48 11,-35L7,-38L5,-33Q4,-42 0,-45Z', trim),
    spearhead(-72, 6, metal),
    rod('M-1.6,-48H1.6', DARK_LEATHER, 3),
  ]),
  pike: polearm(92, ({ metal }) => [spearhead(-92, 3.8, metal), rod('M-4,-69H4', metal, 1.8)]),
  trident: polearm(74, ({ metal }) => [
    plain(
      'M-2,-48Q-11,-49-10,-62L-12.4,-62L-8,-71L-6,-56L-2,-54V-64H-4L0,-75L4,-64H2V-54L6,-56L8,-71L12.4,-62H10Q11,-49 2,-48Z',
      metal,
    ),
  ]),
  glaive: polearm(84, ({ metal }) => [
    plain(
      'M-2.6,-48V-60L-7,-63L-2.6,-66L-3,-86C10,-76 11,-60 3,-48Z',
      metal,
      line('M-2,-86C10,-76 11,-60 3,-48', LIGHT, 6),
    ),
    rod('M-3,-47H3', GOLD, 2.4),
  ]),
  halberd: polearm(86, ({ metal }) => [
    spearhead(-86, 3.6, metal),
    plain(
      'M-12,-55L-2,-62Q7,-61 12,-69Q19,-57 12,-45Q7,-53-2,-53Z',
      metal,
      line('M12,-69Q19,-57 12,-45', LIGHT, 6),
    ),
  ]),
  lance: polearm(88, ({ metal, cloth }) => [
    plain(
      'M-5,-10L0,-88L5,-10Z',
      LINEN,
      line('M-7,-16l14,-7M-7,-31l14,-7M-7,-46l14,-7M-7,-61l14,-7', cloth, 6),
    ),
    solid('M-10,-6Q-5,-11-4,-18H4Q5,-11 10,-6Z', metal),
  ]),
  quarterstaff: {
    hold: 'staff',
    tip: [0, -55],
    draw: () => [shaft(-56, BUTT), rod('M0,-56v7M0,27v7', GOLD, 3.8), rod('M0,-9V9', LINEN, 3.6)],
  },
  orbStaff: staff(WOOD, ({ magic }) => [
    halo(magic),
    rod('M0,-42C-13,-46-12,-66 1,-66Q7,-66 9,-62', WOOD, 3.2),
    orb(magic, 6.2),
    rod('M-2,-40H2', GOLD, 3),
  ]),
  crystalStaff: staff(LINEN, ({ magic }) => [
    halo(magic),
    plain('M0,-41Q-13,-45-11,-61Q-7,-48 0,-47Q7,-48 11,-61Q13,-45 0,-41Z', GOLD),
    plain('M0,-71L6,-57L0,-47L-6,-57Z', magic, flat('M0,-71L6,-57L0,-47Z', LIGHT)),
  ]),
  leafStaff: staff(WOOD, ({ magic }) => [
    halo(magic),
    rod('M0,-42Q-10,-50-7,-65M0,-42Q10,-49 8,-61', WOOD, 2.6),
    plain('M-7,-63Q-16,-66-13,-75Q-4,-72-7,-63ZM8,-59Q9,-69 17,-69Q18,-60 8,-59Z', LEAF),
    orb(magic, 4.6),
  ]),
  totem: staff(DARK_LEATHER, ({ magic, trim }) => [
    halo(magic),
    plain('M3,-44Q13,-40 12,-26Q4,-31 3,-44Z', trim),
    plain('M-6,-59Q-16,-61-13,-73Q-10,-65-3,-64ZM6,-59Q16,-61 13,-73Q10,-65 3,-64Z', GOLD),
    solid(
      'M-8.5,-57C-9,-68 9,-68 8.5,-57L4,-43H-4Z',
      BONE,
      flat(oval(-3.6, -56, 2.6) + oval(3.8, -56, 2.6), INK),
      flat(oval(-3.4, -56, 1.3) + oval(4, -56, 1.3), magic),
      line('M-1.2,-47v1M1.4,-47v1', INK, 1),
    ),
    rod('M-2,-40H2', RED, 2.4),
  ]),
  scythe: staff('#5d5270', ({ magic, metal }) => [
    halo(magic),
    plain(
      'M-3,-63C14,-73 31,-62 35,-42C27,-53 15,-57 0,-52Z',
      metal,
      line('M35,-42C27,-53 15,-57 0,-52', LIGHT, 5),
      gloss('M10,-64Q16,-64 21,-61', 1.4),
    ),
    rod('M0,-50V-43', metal, 4),
    plain('M-4,-60L-12,-66L-6,-53Z', BONE),
    orb(magic, 6),
  ]),
} satisfies Record<string, Weapon>;
