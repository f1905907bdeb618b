import { expect } from 'vitest';
import { PLACE_NAMES } from '#shared/outpost/raid/board';
import { parseStep } from '#shared/outpost/raid/notation';
import { play, startRaid } from './match';

export function hero(classId, place, more = {}) {
  const who = { kind: 'hero', name: classId, class: classId, appearance: { id: classId } };
  return { who, hp: 12, might: 3, perks: [], place: PLACE_NAMES.indexOf(place), ...more };
}

/** A raid in its first round. Raiders are given as `goblin a`, or `goblin a 2` for a later round. */
export function scene(squad, raiders, more = {}) {
  const arrivals = raiders.map((entry) => {
    const [raider, lane, round = 1] = entry.split(' ');
    return { raider, lane: 'abc'.indexOf(lane), round: Number(round) };
  });
  const fields = [0, 1, 2].map(() => [{ crop: 'wheat' }, {}]);
  const setup = { seed: 'scene', squad, fields, faction: 'orcs', threat: 1, arrivals, ...more };
  return after(startRaid(setup), 'end');
}

export function attempt(match, line) {
  const step = parseStep(line);
  return step.ok ? play(match, step.value) : step;
}

export function after(start, ...lines) {
  return lines.reduce((match, line) => {
    const next = attempt(match, line);
    expect(next.refusal, line).toBeUndefined();
    return next.value;
  }, start);
}

export function unitAt({ raid }, place) {
  return raid.places[PLACE_NAMES.indexOf(place)];
}

export function hpAt(match, ...places) {
  return places.map((place) => unitAt(match, place)?.hp);
}
