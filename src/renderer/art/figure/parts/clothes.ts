import { flat, INK, line, oval, plain, rod, SHADE, solid, sparkle } from '../../shapes';
import { BONE, DARK_LEATHER, FUR, GOLD, LEAF, LEATHER, LINEN } from '../palette';
import { belt, pattern, pauldron, sash, torso, TROUSERS, type Tailor } from './outfit';

const LOINCLOTH = 'M-15,-7H15L17,5L11,3L8,10L2,6L-3,10L-7,4L-13,7L-17,3Z';
const FUR_PAD = [solid('M-9,4L-11,-2L-7,-3L-7,-8L-2,-6L2,-9L4,-5L9,-4L7,0L9,4L3,3L0,7L-4,3Z', FUR)];

export const CLOTHES = {
  tunic: ({ cloth, trim }) => ({
    body: [
      torso('tunic', cloth, line('M-18,4Q0,9 18,4', trim, 4), plain('M-2,-30L4,-18L10,-30', LINEN)),
      ...belt(),
    ],
    sleeve: cloth,
    cuff: LEATHER,
    trousers: TROUSERS,
    boots: LEATHER,
  }),
  jerkin: ({ cloth, trim }) => ({
    body: [
      torso(
        'ragged',
        cloth,
        line('M-18,3L-13,7L-8,2L-3,8L2,3L8,8L11,2L17,5', trim, 3),
        plain('M-14,-31L-9,-33L16,-12L13,-7Z', LEATHER),
      ),
      ...belt(),
    ],
    sleeve: LINEN,
    cuff: LEATHER,
    trousers: TROUSERS,
    boots: LEATHER,
  }),
  doublet: ({ cloth, trim }) => ({
    body: [
      torso(
        'tunic',
        cloth,
        line('M-9,-30V8M-2,-30V8M11,-30V8', trim, 2),
        line('M4.5,-21h0M4.5,-17h0M4.5,-13h0', GOLD, 2.4),
      ),
      ...belt(),
    ],
    sleeve: LINEN,
    cuff: trim,
    shoulder: [plain(oval(0, 0, 7, 6.4), cloth, line('M-3,-7V7M2.4,-7V7', trim, 1.8))],
    trousers: TROUSERS,
    boots: LEATHER,
  }),
  robe: ({ cloth, trim }) => ({
    body: [
      torso(
        'robe',
        cloth,
        line('M-22,15Q0,20 21,15', trim, 5),
        line('M4,-30L6,19', trim, 3.6),
        line('M-8,0L-11,13', SHADE, 1.5),
        flat(sparkle(-3, 7, 3.4), trim),
      ),
      ...belt(),
    ],
    sleeve: cloth,
    hasWideSleeves: true,
    cuff: trim,
    trousers: TROUSERS,
    boots: DARK_LEATHER,
  }),
  gown: ({ cloth, trim }) => ({
    body: [
      torso(
        'robe',
        cloth,
        plain('M-2,-32H10L7,-9L14,21H-4L2,-9Z', LINEN),
        line('M-22,16Q0,21 21,16', trim, 4),
      ),
      ...sash(trim),
    ],
    sleeve: cloth,
    hasWideSleeves: true,
    cuff: LINEN,
    trousers: LINEN,
    boots: LEATHER,
  }),
  leaves: ({ cloth }) => ({
    body: [
      torso('tattered', cloth, line(pattern('q0,7 4.5,9q4.5,-2 4.5,-9', 9, 9), SHADE, 1.3)),
      rod('M-14,-8Q0,-4 14,-8M5,-6L3,4M5,-6L9,2', FUR, 1.6),
    ],
    cuff: LEATHER,
    shoulder: [plain('M5,-5Q-8,-9-11,5Q-5,6-2,2Q0,8 4,9Q9,2 5,-5Z', LEAF)],
    boots: LEATHER,
  }),
  shroud: ({ cloth, trim }) => ({
    body: [
      torso('tattered', cloth, plain('M-1,-32H9L10,21H0Z', trim), line('M-8,0L-11,13', SHADE, 1.5)),
      rod('M-14,-8Q0,-4 14,-8', DARK_LEATHER, 2),
      plain(
        'M0.5,-7C0.5,-13 9.5,-13 9.5,-7L7.6,-4V-2H2.4V-4Z',
        BONE,
        flat(oval(3.3, -7.2, 1.1) + oval(6.7, -7.2, 1.1), INK),
      ),
    ],
    sleeve: cloth,
    hasWideSleeves: true,
    cuff: trim,
    trousers: TROUSERS,
    boots: TROUSERS,
  }),
  wrap: ({ cloth, trim }) => ({
    body: [
      torso(
        'tunic',
        cloth,
        line('M-6,-31L7,-12M12,-31L4,-17', LINEN, 3.4),
        line('M5,-4L3,8', SHADE, 1.5),
      ),
      ...sash(trim),
    ],
    cuff: LINEN,
    trousers: cloth,
    boots: LINEN,
  }),
  furs: ({ skin, cloth }) => ({
    body: [
      torso(
        'vest',
        skin,
        line('M-6,-19Q0,-15 4,-19Q8,-15 13,-19M4,-17V-11', SHADE, 1.5),
        plain('M-14,-31L-9,-33L16,-12L13,-7Z', DARK_LEATHER),
      ),
      solid(LOINCLOTH, cloth),
      ...belt(DARK_LEATHER, BONE),
    ],
    cuff: DARK_LEATHER,
    shoulder: FUR_PAD,
    boots: FUR,
    girth: 1.15,
  }),
  loincloth: ({ skin, cloth, metal }) => ({
    body: [
      torso(
        'vest',
        skin,
        flat(oval(4, -14, 8, 7), '#ffffff30'),
        plain('M-14,-31L-9,-33L16,-12L13,-7Z', DARK_LEATHER),
      ),
      solid(LOINCLOTH, cloth),
      ...belt(DARK_LEATHER, BONE),
    ],
    cuff: DARK_LEATHER,
    shoulder: [plain('M-6,-3L-11,-11L-1,-6Z', BONE), ...pauldron(metal)],
    girth: 0.85,
  }),
  fetishes: ({ cloth, trim }) => ({
    body: [
      torso('tattered', cloth, line('M-22,9l5,-4l5,5l5,-5l5,5l5,-5l5,5l5,-5l6,4', trim, 2.4)),
      ...sash(trim),
      plain('M-5,-22L-4,-15L-1,-21ZM1.5,-21L4,-12.5L6.5,-21ZM9,-21L12,-15L12.6,-22Z', BONE),
    ],
    cuff: GOLD,
    shoulder: FUR_PAD,
    girth: 1.05,
  }),
  rags: ({ skin, cloth }) => ({
    body: [
      torso(
        'ragged',
        cloth,
        plain(
          'M1,-22L6,-24L12,-21L11,-12L6,-10L0,-13L2,-17Z',
          '#4a2a40',
          line('M1,-20Q7,-18 12,-20M1,-15.4Q7,-13.4 12,-15.4', BONE, 2),
        ),
        plain('M-12,-3L-5,-2L-6,3L-13,2Z', skin),
      ),
      rod('M-14,-8Q0,-4 14,-8M-2,-6L-3,1', FUR, 1.6),
    ],
    cuff: LINEN,
    shoulder: [plain('M-6,5C-9,-8 8,-8 6,5L3,3L0,7L-3,3Z', cloth)],
    trousers: TROUSERS,
    girth: 0.85,
  }),
  bones: ({ cloth, skin }) => ({
    body: [
      torso(
        'ragged',
        cloth,
        plain(
          'M-6,-32H14L12,-10H-3Z',
          INK,
          line(
            'M4.5,-30V-10M-3,-22Q4,-19 12,-22M-2,-17.5Q4,-14.5 11,-17.5M0,-13Q4,-11 9,-13',
            skin,
            2,
          ),
        ),
      ),
      ...belt(DARK_LEATHER, BONE),
    ],
    cuff: DARK_LEATHER,
    boots: DARK_LEATHER,
    girth: 0.5,
  }),
} satisfies Record<string, Tailor>;
