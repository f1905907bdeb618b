import { place } from '../../geometry';
import { flat, INK, line, moved, oval, plain, type Shape } from '../../shapes';
import { BONE, WHITE, type Palette } from '../palette';

const THROAT = '#6b1f33';
const TONGUE = '#f0788a';

const opening = (d: string, ...inside: Shape[]): Shape => ({
  ...plain(d, THROAT, ...inside),
  hasEdge: false,
});
const tongue = flat(oval(-0.5, 5.5, 3.6, 2.6), TONGUE);
const upperTeeth = flat('M-8,-4H8V-0.4H-8Z', WHITE);

/** Each about its own centre. */
const LIPS = {
  smile: [line('M-4,-0.6Q0,3.2 4,-0.6')],
  smirk: [line('M-4.5,-0.8Q-1,2.2 4,0.4')],
  set: [line('M-3.5,1.2Q0,-0.2 3.5,1')],
  grin: [
    opening(
      'M-6.5,-2Q0,1 6,-1.4Q4,4.4-0.5,4.2Q-5,3.6-6.5,-2Z',
      flat(oval(0, 0, 8, 6), WHITE),
      line('M-7,0Q0,4 7,0.4', '#241a2b60', 0.8),
    ),
  ],
  gritted: [
    opening(
      'M-5,-1.2Q0,-2 5,-1Q6,1 5,3Q0,2.2-5,3.4Q-6.4,1-5,-1.2Z',
      flat(oval(0, 0, 8, 6), WHITE),
      line('M-2,-2V4M1.8,-2V4', INK, 0.8),
    ),
  ],
  shout: [opening('M-5,-1.5Q0,-3.2 5,-1.8Q5,6 0,6Q-6,6-5,-1.5Z', tongue, upperTeeth)],
  wail: [opening('M-5,4Q-4.5,-2.5 0,-2.5Q4.5,-2.5 4.6,3.6Q0,2.6-5,4Z', tongue)],
  laugh: [opening('M-6,-2Q0,-0.8 6,-2Q5,6 0,6Q-5,6-6,-2Z', tongue, upperTeeth)],
  slack: [opening(oval(0, 1.5, 2.6, 2))],
} satisfies Record<string, Shape[]>;

export type Lips = keyof typeof LIPS;
export type Mouth = (lips: Lips, colours: Palette) => Shape[];

const isAgape = (lips: Lips): boolean => ['shout', 'wail', 'laugh', 'slack'].includes(lips);

const human: Mouth = (lips) => moved(place([9.5, 14]), ...LIPS[lips]);

const wide: Mouth = (lips) => moved(place([8.5, 14.5], 0, 1.45, 1.1), ...LIPS[lips]);

const tusked: Mouth = (lips, colours) => [
  ...wide(lips, colours),
  plain('M-2,17.5Q-4,12-1.5,8Q0.5,12.5 3,16.5Z', BONE),
  plain('M15.5,16.5Q18.5,13 20.5,8.5Q22,13 19.5,17.2Z', BONE),
];

const rotten: Mouth = (lips) => {
  const teeth = flat('M-5,-3H-1.6V1.4H-5ZM1.4,-3H4.4V0.8H1.4ZM-1.4,3.2H1.6V8H-1.4Z', BONE);
  const gape = opening('M-7,0Q-2,-3 7,-1.6Q7,3.6 3,4.4Q-2,4-5.5,5.6Q-8,4-7,0Z', teeth);
  return moved(place([9, 14.5], 0, 1, isAgape(lips) ? 1.45 : 0.9), gape);
};

const jawbone: Mouth = (lips, { skin }) => {
  const drop = isAgape(lips) ? 4.5 : 0;
  const teeth = (top: number): Shape =>
    line([1, 6, 11, 16].map((x) => `M${x},${top}v3.4`).join(''), INK, 1.1);
  return [
    flat(`M-4,17H20V${19 + drop}H-4Z`, INK),
    plain(
      `M-6,${17.5 + drop}Q8,${20 + drop} 21,${18 + drop}q0,7-11,7q-15,0-16,-7.5Z`,
      skin,
      teeth(19 + drop),
    ),
    teeth(15),
  ];
};

const snout: Mouth = (lips) =>
  isAgape(lips)
    ? [
        opening(
          'M5,13Q20,15 35,11Q31,20 19,20Q9,20 5,13Z',
          flat(oval(17, 20, 7, 3), TONGUE),
          flat('M12,12l2,5l3,-5ZM25,11l2,5.5l3,-6Z', WHITE),
        ),
      ]
    : [
        plain('M13,15l2,4.2l2.4,-4ZM25,15l2,3.8l2,-4.4Z', WHITE),
        line('M4,11.5Q8,15 18,15Q29,15.4 36,12'),
      ];

export const MOUTHS = { human, wide, tusked, rotten, jawbone, snout };
