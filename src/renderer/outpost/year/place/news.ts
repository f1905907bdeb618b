// The days that a move has passed, acted out on the way to the morning that the view shows.
import type { YearEvent } from '#shared/outpost/year/events';
import type { FieldView } from '#shared/outpost/year/views';
import { icon } from '../../../art/farm/pictures';
import { lettering, puff, scatter } from '../../../art/stage/effects';
import { easeOut, shifted, within } from '../../../art/stage/motion';
import type { Spot, Sprite } from '../../../art/stage/sprite';
import { FANFARE, LAMENT, notes, timed } from '../../../art/stage/tones';
import type { Tone } from '../../../common/sound';
import type { Layout } from '../../scene/layout';
import type { Bed } from '../../scene/state';
import { GOOD_PICTURES } from '../pictures';
import { bedRef, trapSpot, yardSpot } from './ground';
import { growthOf } from './scenery';

export const DAY_SECONDS = 0.5;
const RISE_SECONDS = 1.1;

export interface Cue {
  event: YearEvent;
  time: number;
}

export function cuesOf(news: readonly YearEvent[]): Cue[] {
  let time = 0;
  return news.map((event) => {
    if (event.kind === 'dawn') time += DAY_SECONDS;
    return { event, time };
  });
}

export function lengthOf(cues: Cue[]): number {
  const last = cues.at(-1);
  return last ? last.time + RISE_SECONDS : 0;
}

/** A crop stands until its harvest is acted, and the next one grows with the dawns. */
export function bedAt({ growing }: FieldView, field: number, cues: Cue[], now: number): Bed {
  const ahead = cues.flatMap(({ event, time }) => (time > now ? event : []));
  const harvest = ahead.find((event) => event.kind === 'harvest' && event.field === field);
  if (harvest?.kind === 'harvest') {
    return { crop: harvest.crop, growth: harvest.day > (ahead[0]?.day ?? 0) ? 'growing' : 'ripe' };
  }
  const dawns = ahead.filter(({ kind }) => kind === 'dawn').length;
  return growing
    ? { crop: growing.crop, growth: growthOf({ ...growing, age: growing.age - dawns }) }
    : {};
}

function spotOf(event: YearEvent, layout: Layout): Spot | undefined {
  if ('field' in event) return layout.bedOf(bedRef(event.field));
  if ('animal' in event) return shifted(yardSpot(layout, 'pen'), 0, -20);
  if ('building' in event) return shifted(yardSpot(layout, event.building), 0, -30);
  if ('trap' in event) return trapSpot(layout, event.lane);
  return event.kind === 'provisioned' ? shifted(yardSpot(layout, 'barn'), 0, -20) : undefined;
}

/** What is gained rises from where it grew, and any other work raises dust. */
export function newsSprites(cues: Cue[], layout: Layout, now: number): Sprite[] {
  return cues.flatMap(({ event, time }) => {
    const age = within(now, time, time + RISE_SECONDS);
    const spot = spotOf(event, layout);
    if (!spot || age <= 0 || age >= 1) return [];
    if (!('good' in event)) {
      return scatter(puff(event.kind === 'burnt' ? '#3d3542' : '#f3e6c8'), spot, 7, 56, 2 * age);
    }
    const risen = shifted(spot, 0, -64 * easeOut(age));
    const [alpha, size] = [Math.min(1, 4 * (1 - age)), event.kind === 'harvest' ? 1 : 0.6];
    return [
      { drawing: icon(GOOD_PICTURES[event.good]), ...shifted(risen, -24 * size, 0), size, alpha },
      {
        drawing: lettering(`+${event.amount}`, 28, '#fff6c0'),
        ...shifted(risen, 28 * size, 0),
        size,
        alpha,
      },
    ];
  });
}

const CHIME = notes(0.06, { length: 0.16, volume: 0.04 }, 880, 1320);
const KNOCK = notes(0.09, { length: 0.07, wave: 'triangle', endPitch: 120 }, 300, 360);
const CHEER = notes(0.08, { length: 0.25, volume: 0.05 }, 523, 659, 784);
const HORN = notes(0.22, { length: 0.4, wave: 'triangle', volume: 0.06 }, 196, 294);

const TONES: Partial<Record<YearEvent['kind'], Tone[]>> = {
  harvest: CHIME,
  bought: CHIME,
  provisioned: CHIME,
  equipped: CHIME,
  cleared: KNOCK,
  built: KNOCK,
  trapSet: KNOCK,
  joined: CHEER,
  learned: CHEER,
  relic: CHEER,
  scouts: HORN,
  died: LAMENT,
};

export function tonesOf(cues: Cue[]): Tone[] {
  return cues.flatMap(({ event, time }) => {
    if (event.kind === 'end') return event.ending === 'won' ? FANFARE : LAMENT;
    return timed(TONES[event.kind] ?? [], time);
  });
}
