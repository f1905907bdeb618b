// What a fight sounds like.
import type { Tone } from '../../common/sound';
import { noise } from './motion';
import { LANDS, RELEASE, type StyleId } from './styles';

export const notes = (gap: number, tone: Omit<Tone, 'pitch'>, ...pitches: number[]): Tone[] =>
  pitches.map((pitch, index) => ({ ...tone, pitch, delay: index * gap }));

const THUD: Tone[] = [
  { pitch: 170, endPitch: 55, length: 0.14, wave: 'triangle', volume: 0.16 },
  { pitch: 900, endPitch: 250, length: 0.08, wave: 'noise', volume: 0.12 },
];
const CRUNCH: Tone[] = [
  { pitch: 120, endPitch: 38, length: 0.22, wave: 'triangle', volume: 0.22 },
  { pitch: 500, endPitch: 120, length: 0.16, wave: 'noise', volume: 0.2 },
];
const CLANG: Tone[] = [...THUD, ...notes(0, { length: 0.22, volume: 0.02 }, 1480, 2210, 3370)];
const THUNK: Tone[] = [{ pitch: 420, endPitch: 130, length: 0.07, wave: 'triangle', volume: 0.13 }];
const SWISH: Tone[] = [{ pitch: 700, endPitch: 3200, length: 0.16, wave: 'noise', volume: 0.08 }];
const TWANG: Tone[] = [...SWISH, { pitch: 620, endPitch: 210, length: 0.12, wave: 'triangle' }];
const CLACK: Tone[] = [
  ...SWISH,
  { pitch: 260, endPitch: 120, length: 0.05, wave: 'square', volume: 0.04 },
];
const ZAP: Tone[] = [{ pitch: 320, endPitch: 1300, length: 0.2, wave: 'sawtooth', volume: 0.022 }];
const GROWL: Tone[] = [{ pitch: 420, endPitch: 90, length: 0.28, wave: 'sawtooth', volume: 0.028 }];
const BLAST: Tone[] = [
  ...THUNK,
  { pitch: 2400, endPitch: 300, length: 0.25, wave: 'noise', volume: 0.1 },
];
const HUM: Tone[] = [{ pitch: 440, endPitch: 880, length: 0.3, volume: 0.03 }];

/** What is heard as a move sets out, and as it lands. */
const SOUNDS: Record<StyleId, [leaving: Tone[], landing: Tone[]]> = {
  buff: [HUM, notes(0.07, { length: 0.25, volume: 0.05 }, 523, 659, 784, 1047)],
  curse: [
    HUM,
    [311, 330].map((pitch) => ({ pitch, endPitch: pitch / 2, length: 0.4, volume: 0.05 })),
  ],
  disease: [GROWL, notes(0.06, { endPitch: 420, length: 0.07, volume: 0.06 }, 150, 210, 130, 190)],
  attack: [GROWL, BLAST],
  magic: [ZAP, BLAST],
  bow: [TWANG, THUNK],
  crossbow: [CLACK, THUNK],
  blade: [SWISH, CLANG],
  sword: [SWISH, CLANG],
  club: [SWISH, CRUNCH],
  melee: [SWISH, THUD],
  spear: [SWISH, THUD],
  fire: [SWISH, BLAST],
  nature: [HUM, THUNK],
  holy: [HUM, BLAST],
};
const KNELL: Tone[] = [{ pitch: 110, endPitch: 41, length: 0.6, delay: 0.08, volume: 0.18 }];
export const FANFARE = notes(
  0.14,
  { length: 0.4, wave: 'triangle' },
  392,
  523,
  659,
  784,
  659,
  784,
  1047,
);
export const LAMENT = notes(0.32, { length: 0.7, wave: 'triangle' }, 330, 294, 262, 196);
/** In a shorter beat only the landing is heard. */
const ROOM_FOR_TWO = 0.3;

/** The same tones so many seconds later, and higher or lower by a factor. */
export function timed(tones: Tone[], seconds: number, tuning = 1): Tone[] {
  return tones.map(({ pitch, endPitch = pitch, delay = 0, ...tone }) => ({
    ...tone,
    pitch: pitch * tuning,
    endPitch: endPitch * tuning,
    delay: delay + seconds,
  }));
}

/** A move that takes so many seconds. By its `number`, no two blows are quite alike. */
export function moveTones(
  style: StyleId | undefined,
  seconds: number,
  number: number,
  kills = false,
): Tone[] {
  const tuning = 0.88 + 0.24 * noise(number);
  const [leaving, landing] = style ? SOUNDS[style] : [[], []];
  const leaves = leaving === SWISH ? LANDS - 0.1 : RELEASE;
  return [
    ...timed(seconds > ROOM_FOR_TWO ? leaving : [], leaves * seconds, tuning),
    ...timed(kills ? [...landing, ...KNELL] : landing, LANDS * seconds, tuning),
  ];
}
