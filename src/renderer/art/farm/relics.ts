// The outpost's relics, gear and tokens, drawn as goods are.
import { flat, gloss, INK, line, oval, plain, rod, solid, sparkle } from '../shapes';
import { star } from '../stage/brush';
import {
  BLUE,
  box,
  crease,
  CREAM,
  DARK,
  DARK_WOOD,
  DEEP_GREEN,
  GOLD,
  GREEN,
  leaf,
  ORANGE,
  PALE_WOOD,
  PINK,
  puffy,
  put,
  PURPLE,
  RED,
  spots,
  STONE,
  STRAW,
  WATER,
  WHITE,
  WOOD,
  type Art,
} from './kit';

const STEEL = '#dfe6f0';
const aslant = (...art: Art): Art => put(0, 0, 1, art, 45);
const flame = (x: number, y: number, colour: string): Art =>
  put(x, y, 1, [plain('M0,-9q7,8 5,12q-5,6 -10,0q-2,-4 5,-12Z', colour, spots(WHITE, 2, [0, 2]))]);
const PIKE: Art = [rod('M0,24v-36', WOOD, 2.2), plain('M0,-26l4,13h-8Z', STEEL)];

// prettier-ignore
export const RELICS = {
  hope: [solid('M0,19q-21,-14 -20,-26q2,-11 11,-11q6,0 9,7q3,-7 9,-7q9,0 11,11q1,12 -20,26Z', RED, gloss('M9,-12q5,1 5,6', 3))],
  bandage: aslant(solid(box(-8, -21, 16, 42, 7), WHITE, flat(box(-8, -7, 16, 14), PINK), spots(RED, 3.4, [0, 0]))),
  weapon: aslant(rod('M0,12v9', DARK_WOOD, 3), solid('M-4,10v-28l4,-8l4,8v28Z', STEEL, crease('M0,-20v28')), rod('M-9,11h18', GOLD, 3)),
  charm: [rod('M-14,-20l14,18l14,-18', GOLD, 1.6), solid(oval(0, 7, 13), GOLD), solid('M0,-2l8,9l-8,9l-8,-9Z', PURPLE, gloss('M2,2l3,4', 1.6))],
  armour: [solid('M-8,-18q8,7 16,0l12,5l-3,10l-4,-1v18q-13,9 -26,0v-18l-4,1l-3,-10Z', STEEL, crease('M0,-14v32'), flat(box(-14, 7, 28, 4), DARK_WOOD), gloss('M7,-7v8'))],

  warHorn: [solid('M-20,-8q14,18 26,-8l15,10q-16,36 -42,4Z', CREAM, line('M-7,-2l-4,14M3,-7l11,13', GOLD, 3.4)), ...put(13, -11, 1, [plain(oval(0, 0, 9, 3.5), DARK_WOOD)], 34)],
  brambleCloak: [plain('M-10,-6l-10,-3l7,9l-9,4l7,4M10,-6l10,-3l-7,9l9,4l-7,4Z', PALE_WOOD), solid('M0,-20q10,1 8,12l10,26q-18,5 -36,0l10,-26q-2,-11 8,-12Z', DEEP_GREEN, crease('M0,-4v24')), plain(oval(0, -11, 4, 5), DARK), spots(RED, 2.2, [-7, 9], [8, 12], [5, 3])],
  wolfTooth: [rod('M-17,-19q17,20 34,0', DARK_WOOD, 1.6), solid('M-8,-9h16q4,18 -11,30q2,-14 -5,-30Z', WHITE), plain(box(-9, -13, 18, 7, 2), GOLD)],
  dancingShoes: [[5, -6], [-2, 7]].flatMap(([x = 0, y = 0]) => put(x, y, 1, [solid('M-15,-13h12q0,10 10,11q7,0 9,-6q4,18 -14,18h-17Z', RED, flat(box(-15, -13, 13, 4), GOLD)), plain(oval(16, -9, 2.6), GOLD)])),
  boarSpear: aslant(rod('M0,26v-32', WOOD, 3), solid('M0,-27q12,14 0,23q-12,-9 0,-23Z', STEEL, crease('M0,-22v16')), rod('M-8,-1h16', RED, 2.6)),
  hourglass: [plain('M-12,-17h24q0,12 -9,17q9,5 9,17h-24q0,-12 9,-17q-9,-5 -9,-17Z', '#d8f2fb', flat('M-9,-8h18l-9,9ZM-12,17l12,-10l12,10Z', GOLD)), rod('M-14,-18h28M-14,18h28', WOOD, 3.4)],
  mourningBell: [plain(oval(0, 16, 4.5), DARK_WOOD), rod('M0,-14v-6', DARK_WOOD, 3), solid('M-18,14q7,-6 7,-18q1,-11 11,-11q10,0 11,11q0,12 7,18Z', '#9a93b8', flat(box(-18, 5, 36, 4), DARK), gloss('M5,-9q2,3 2,8'))],
  thunderstone: [solid('M-19,5l5,-17l17,-7l15,12l1,15l-14,11l-16,-2Z', '#66708f'), plain('M5,-15l-13,17h7l-4,14l14,-19h-8Z', GOLD)],
  longPikes: [...put(0, 0, 1, PIKE, 35), ...put(0, 0, 1, PIKE, -35), ...put(0, 1, 0.9, PIKE)],
  prayerBeads: [...[0, 40, 80, 120, 160, 200, 240, 280, 320].flatMap((turn) => put(0, -5, 1, [plain(oval(0, -13, 4), WOOD)], turn)), plain('M0,8l6,13h-12Z', PURPLE)],
  huntersChalk: [solid(oval(-2, -2, 18), DARK, line(`${oval(-2, -2, 10)}M-2,-17v30M-17,-2h30`, WHITE, 2)), rod('M7,16l11,-9', WHITE, 5)],
  phoenixFeather: aslant(solid('M0,-27q15,14 8,28l3,1q-3,10 -11,14q-8,-4 -11,-14l3,-1q-7,-14 8,-28Z', ORANGE, flat(oval(0, 2, 5, 13), GOLD)), rod('M0,-8v32', CREAM, 1.2)),
  oldBanner: [rod('M-15,21v-41', WOOD, 2.6), solid('M-14,-18h33l-5,7l6,5l-7,4l5,9h-32Z', BLUE, flat(sparkle(-1, -6, 9), GOLD))],
  strawDoll: [rod('M-16,-1h32M0,4l-8,15M0,4l8,15', STRAW, 5), plain(box(-6, -5, 12, 14, 3), STRAW, line('M-6,5h12', RED, 3)), solid(oval(0, -12, 8), STRAW, line('M-5,-14l3,3m0,-3l-3,3M2,-14l3,3m0,-3l-3,3')), rod('M3,1l13,-13', STEEL, 0.8), plain(oval(17, -13, 2.6), RED)],
  blackCandle: [plain(oval(0, 17, 16, 4), GOLD), solid(box(-7, -6, 14, 23, 2), '#4a4058', gloss('M3,-2v12')), ...flame(0, -13, '#b57bff')],
  scarecrow: [rod('M0,21v-20M-19,2h38', WOOD, 2.6), plain('M-13,-2h26v8h-6v9h-14v-9h-6Z', BLUE), solid(oval(0, -8, 7), STRAW, spots(INK, 1.2, [-3, -7], [3, -7])), plain('M-13,-11l8,-3l5,-8l5,8l8,3Z', DARK_WOOD), plain(oval(-15, 13, 2.4, 3.4) + oval(15, 15, 2.4, 3.4), WATER)],
  sunStone: [plain(star(8, 22, 14), GOLD), solid('M0,-13l11,6v14l-11,6l-11,-6v-14Z', ORANGE, line('M0,0v13M0,0l11,-7M0,0l-11,-7', '#ffe0a0', 1.4))],
  bountyRoll: [solid(box(-14, -17, 28, 34), CREAM, spots(DARK, 5.5, [0, -5]), spots(WHITE, 1.5, [-2, -5], [2, -5]), crease('M-9,5h18M-9,9h10')), rod('M-15,-17h30M-15,17h30', PALE_WOOD, 4), plain(oval(11, 11, 5.5), RED)],
  seedChest: [leaf(0, -5, -40, [18, 9], GREEN), leaf(0, -5, 35, [19, 9], GREEN), plain(puffy(0, -3, 14, 4, 9), STRAW), solid(box(-18, -2, 36, 21, 2), WOOD, line('M-11,-2v21M11,-2v21', DARK_WOOD, 3)), plain(box(-3, 2, 6, 8, 1), GOLD)],
  fiddle: aslant(solid('M0,-9q11,0 8,9q-3,3 0,6q8,16 -8,17q-16,-1 -8,-17q3,-3 0,-6q-3,-9 8,-9Z', '#c9682e', line('M-4,13h8', INK, 2)), rod('M0,7v-29', DARK, 2), plain(oval(0, -23, 3.2), '#c9682e')),
  cauldron: [rod('M-10,12l-3,7M10,12l3,7', DARK, 3), solid('M-15,-6h30q8,22 -15,23q-23,-1 -15,-23Z', '#5a5468', gloss('M12,1q1,5 -2,8')), plain(oval(0, -6, 18, 5), ORANGE), rod('M-6,-12q-4,-4 0,-8M5,-12q-4,-4 0,-8', WHITE, 1.6)],
  willowBark: [leaf(2, 0, -35, [24, 7], GREEN), leaf(0, 0, 130, [22, 7], GREEN), ...aslant(solid(box(-7, -21, 14, 42, 3), WOOD, crease('M-3,-18v14M2,-10v22M-3,6v12')), rod('M-7,0h14', CREAM, 2.4))],
  primer: [solid(box(-15, -19, 30, 38, 3), RED, flat(box(-15, -19, 5, 38), '#0003'), flat(box(-11, 13, 27, 4), WHITE), line('M-5,7l15,-19M10,7l-15,-19M-6,1l6,5M11,1l-6,5', GOLD, 2.2))],
  trappersKit: [rod('M-13,-2q0,-18 13,-18q13,0 13,18', DARK_WOOD, 2.2), solid(box(-18, -5, 36, 24, 6), WOOD), plain('M-18,-5h36v7l-4.5,7l-4.5,-6l-4.5,6l-4.5,-6l-4.5,6l-4.5,-6l-4.5,6l-4.5,-7Z', STONE)],
} satisfies Record<string, Art>;
