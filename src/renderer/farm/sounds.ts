import type { Outcome } from '#shared/farm/play';
import type { Tone } from '../common/sound';

const notes = (pitches: number[], gap: number, length: number, volume = 0.05): Tone[] =>
  pitches.map((pitch, index) => ({ pitch, length, volume, delay: index * gap }));

const FANFARE = notes([523, 659, 784, 1047], 0.09, 0.4);
const CHIME = notes([784, 1175], 0.1, 0.35);
const MORNING = notes([392, 494], 0.08, 0.25, 0.03);
const COINS = notes([1319, 1760], 0.06, 0.14, 0.035);
const THUD: Tone[] = [{ pitch: 260, endPitch: 150, length: 0.12, wave: 'triangle' }];

export function soundOf({ events, report, coins }: Outcome): Tone[] {
  if (events.some(({ type }) => type === 'level' || type === 'yearEnded')) return FANFARE;
  if (events.some(({ type }) => type === 'milestone')) return CHIME;
  if (report) return MORNING;
  return coins > 0 ? COINS : THUD;
}
