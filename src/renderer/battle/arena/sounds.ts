import type { Move } from '#shared/battle/log';
import type { Ability } from '#shared/battle/races';
import { playSound, type Tone } from '../../common/sound';

const THUD: Tone[] = [{ pitch: 170, endPitch: 55, length: 0.14, wave: 'triangle', volume: 0.16 }];
const CLANG: Tone[] = [
  ...THUD,
  { pitch: 1250, endPitch: 900, length: 0.1, wave: 'square', volume: 0.015 },
];
const TWANG: Tone[] = [{ pitch: 760, endPitch: 240, length: 0.09, wave: 'triangle' }];
const ZAP: Tone[] = [{ pitch: 320, endPitch: 1100, length: 0.16, wave: 'sawtooth', volume: 0.025 }];

const rising = (...pitches: number[]): Tone[] =>
  pitches.map((pitch, index) => ({ pitch, length: 0.2, delay: index * 0.07, volume: 0.05 }));

const SOUNDS: Record<Ability, Tone[]> = {
  buff: rising(523, 659, 784),
  curse: [311, 330].map((pitch) => ({ pitch, endPitch: pitch / 2, length: 0.35, volume: 0.05 })),
  disease: [{ pitch: 140, endPitch: 95, length: 0.35, wave: 'sawtooth', volume: 0.03 }],
  attack: ZAP,
  blade: CLANG,
  bow: TWANG,
  club: THUD,
  crossbow: TWANG,
  magic: ZAP,
  melee: THUD,
  spear: THUD,
  sword: CLANG,
};
const KNELL: Tone[] = [{ pitch: 110, endPitch: 41, length: 0.6, delay: 0.08, volume: 0.18 }];
const FANFARE = rising(392, 523, 659, 784).map((tone) => ({
  ...tone,
  delay: 0.5 + (tone.delay ?? 0) * 2,
}));

/** The sound of a move, timed to when its blow lands. */
export function soundMove({ ability, died }: Move, isCheered: boolean, landsIn: number): void {
  const tones = [
    ability ? SOUNDS[ability] : [],
    died ? KNELL : [],
    isCheered ? FANFARE : [],
  ].flat();
  playSound(tones.map((tone) => ({ ...tone, delay: (tone.delay ?? 0) + landsIn })));
}
