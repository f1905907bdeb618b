import { isWon } from '#shared/outpost/raid/events';
import { LANDS } from '../../art/stage/styles';
import { FANFARE, LAMENT, moveTones, notes, timed } from '../../art/stage/tones';
import type { Tone } from '../../common/sound';
import { eventsOf, type Beat } from './script';

const STEPS = notes(0.11, { length: 0.05, wave: 'noise', volume: 0.07 }, 420, 340, 420);
const HORN = notes(0.16, { length: 0.32, wave: 'sawtooth', volume: 0.018 }, 147, 220);
const BLAZE: Tone[] = [
  { pitch: 260, endPitch: 1500, length: 0.7, wave: 'noise', volume: 0.22 },
  { pitch: 90, endPitch: 45, length: 0.5, volume: 0.16 },
];

export function tonesOf({ events, act, seconds, start, after }: Beat): Tone[] {
  const has = (kind: (typeof events)[number]['kind']): boolean => eventsOf(events, kind).length > 0;
  const luck = start + after.units.length + (act?.unit ?? 0);
  return [
    ...moveTones(act?.style, seconds, luck, has('fall')),
    ...(has('round') ? HORN : !act && has('step') ? STEPS : []),
    ...timed(has('burn') ? BLAZE : [], LANDS * seconds),
    ...eventsOf(events, 'over').flatMap(({ ending }) =>
      timed(isWon(ending) ? FANFARE : LAMENT, seconds),
    ),
  ];
}
