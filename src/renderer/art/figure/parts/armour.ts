import { flat, gloss, line, oval, plain, SHADE, solid, sparkle, type Shape } from '../../shapes';
import { BONE, DARK_LEATHER, FUR, GOLD, LEATHER, STEEL, type Palette } from '../palette';
import { belt, pattern, pauldron, torso, TROUSERS, type Outfit, type Tailor } from './outfit';

const DEEP_SHADE = '#2a1a4070';
const MAIL = line(pattern('q1.7,2.6 3.4,0', 4.4, 3.4), DEEP_SHADE, 0.9);

/** Armour for the chest, over a tunic in the wearer's colour. */
function overTunic({ cloth, trim }: Palette, chest: Shape, more: Partial<Outfit> = {}): Outfit {
  return {
    body: [torso('tunic', cloth, line('M-18,4Q0,9 18,4', trim, 3.4)), chest, ...belt()],
    sleeve: cloth,
    cuff: LEATHER,
    trousers: TROUSERS,
    boots: DARK_LEATHER,
    ...more,
  };
}

/** Armour to the thighs, with a strip of the wearer's colour hanging from the belt. */
function fullSuit(
  { cloth, trim, metal }: Palette,
  coat: Shape,
  more: Partial<Outfit> = {},
): Outfit {
  const strip = plain(
    'M-2,-5H11L11.5,9L4.5,13L-2.5,9Z',
    cloth,
    line('M-3,8L4.5,12L12,8', trim, 3.4),
  );
  return {
    body: [coat, strip, ...belt()],
    sleeve: metal,
    cuff: cloth,
    trousers: TROUSERS,
    boots: DARK_LEATHER,
    ...more,
  };
}

const cuirass = (metal: string, ...inside: Shape[]): Shape =>
  torso(
    'vest',
    metal,
    line('M4,-28Q7,-18 4,-8', SHADE, 1.5),
    gloss('M9.5,-21Q11,-17 10,-14'),
    ...inside,
  );

const inSteel = ({ metal, trim }: Palette): Partial<Outfit> => ({
  shoulder: pauldron(metal, trim),
  cuff: metal,
  boots: metal,
});

export const ARMOUR = {
  padded: (c) => overTunic(c, torso('vest', '#e6d3a8', line(pattern('l4,4l4,-4', 8, 4), SHADE, 1))),
  leather: (c) =>
    overTunic(
      c,
      torso(
        'vest',
        LEATHER,
        line('M4,-28V-8', DEEP_SHADE, 1.2),
        line('M1.5,-21l5,3m0,-3l-5,3M1.5,-15.5l5,3m0,-3l-5,3', FUR, 1.1),
      ),
      { shoulder: pauldron(LEATHER) },
    ),
  studded: (c) =>
    overTunic(c, torso('vest', DARK_LEATHER, line(pattern('h0', 6.5, 4.4), STEEL, 2.1)), {
      shoulder: pauldron(DARK_LEATHER, STEEL),
    }),
  hide: (c) => ({
    body: [
      torso(
        'ragged',
        '#a87b4c',
        flat('M-18,-34H2L-4,-8L0,10H-18Z', c.cloth),
        line('M2,-30L-4,-8M-2,-23l4,1M-4,-17l4,1', DARK_LEATHER, 1.2),
      ),
      ...belt(DARK_LEATHER, BONE),
    ],
    cuff: FUR,
    shoulder: [solid('M-9,4L-11,-2L-7,-3L-7,-8L-2,-6L2,-9L4,-5L9,-4L7,0L9,4L3,3L0,7L-4,3Z', FUR)],
    trousers: DARK_LEATHER,
    boots: LEATHER,
  }),
  chainShirt: (c) => overTunic(c, torso('vest', c.metal, MAIL)),
  scale: (c) =>
    fullSuit(c, torso('tunic', '#dcae5c', line(pattern('c0,6 6,6 6,0', 6, 4.4), DEEP_SHADE, 1)), {
      sleeve: c.cloth,
      cuff: LEATHER,
      shoulder: pauldron('#dcae5c'),
    }),
  breastplate: (c) => overTunic(c, cuirass(c.metal)),
  halfPlate: (c) =>
    overTunic(c, cuirass(c.metal, line('M-15,-13Q0,-9 15,-13', c.trim, 1.8)), inSteel(c)),
  ring: (c) =>
    fullSuit(
      c,
      torso(
        'tunic',
        DARK_LEATHER,
        line(pattern('a2,2 0 1 0 4,0a2,2 0 1 0-4,0', 7, 5.4), c.metal, 1.1),
      ),
      { sleeve: LEATHER },
    ),
  chain: (c) =>
    fullSuit(c, torso('tunic', c.metal, MAIL), {
      gloves: LEATHER,
      shoulder: pauldron(c.cloth, c.trim),
    }),
  splint: (c) =>
    fullSuit(
      c,
      torso(
        'tunic',
        DARK_LEATHER,
        line('M-12,-30V8M-6.5,-30V8M-1,-30V8M4.5,-30V8M10,-30V8M15.5,-30V8', c.metal, 3.6),
        line('M-16,-18Q0,-15 16,-18', DARK_LEATHER, 1.6),
      ),
      { ...inSteel(c), sleeve: DARK_LEATHER },
    ),
  plate: (c) => {
    const skirt = torso('tunic', c.metal, line('M-17,0Q0,4 17,0', DEEP_SHADE, 1.2));
    const suit = fullSuit(c, skirt, {
      ...inSteel(c),
      gloves: c.metal,
      trousers: c.metal,
      girth: 1.1,
    });
    const chest = cuirass(c.metal, plain(sparkle(4, -17, 6.5), GOLD));
    return { ...suit, body: suit.body.toSpliced(1, 0, chest) };
  },
  tabard: (c) => ({
    body: [
      torso('tunic', c.metal, MAIL),
      solid(
        'M-9,-31H12L13,-8L14,10H-7L-7,-8Z',
        c.cloth,
        line('M-8,9H15', c.trim, 4),
        flat('M2,-25H6V-20H10V-16.5H6V-10H2V-16.5H-2V-20H2Z', c.trim),
      ),
      ...belt(),
    ],
    sleeve: c.metal,
    gloves: LEATHER,
    trousers: TROUSERS,
    ...inSteel(c),
  }),
  leafMail: (c) => ({
    ...overTunic(
      c,
      torso(
        'vest',
        c.metal,
        line('M-14,-22L4,-15L15,-22M-14,-16L4,-9L15,-16', GOLD, 2),
        plain(oval(4, -20, 2.4), c.magic),
      ),
      inSteel(c),
    ),
    boots: LEATHER,
  }),
} satisfies Record<string, Tailor>;
