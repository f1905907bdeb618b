import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RAIDERS } from '#shared/outpost/raid/raiders';
import { SET_RAID_IDS } from '#shared/outpost/raid/setRaids';
import { searchingBot } from './bots';
import { hintFor } from './hint';
import { play, resume, startRaid, take } from './match';
import { lossesOf } from './rounds';
import { anySetup, positionsOf } from './raids.testing';
import { after, hero, scene } from './scene.testing';
import { setRaidSetup } from './setups';
import { solve } from './solver.testing';
import { outcomeOf, raidView } from './views';

const seeds = fc.nat().map(String);

/** What a round came to, read from nothing but the events that the player is shown. */
function resultOf(before, events) {
  const next = events.findIndex(({ kind }) => kind === 'round');
  const hp = Object.fromEntries(before.units.map((unit) => [unit.id, unit.hp]));
  const result = { hp, falls: [], burns: [], ending: undefined, blows: [] };
  let actor;
  for (const event of next < 0 ? events : events.slice(0, next)) {
    if ('hp' in event && event.unit in hp) hp[event.unit] = event.hp;
    if (event.kind === 'fall' && event.unit in hp) result.falls.push(event.unit);
    if (event.kind === 'burn') result.burns.push({ lane: event.lane, field: event.field });
    if (event.kind === 'over') result.ending = event.ending;
    if (event.kind === 'deed') actor = event.unit;
    if (event.kind === 'hit' && event.by === actor)
      result.blows.push([actor, event.unit, event.amount]);
  }
  return { ...result, falls: result.falls.sort() };
}

test('the preview of every order equals what then happens', { tags: 'slow' }, () => {
  let previews = 0;
  const check = (seed) => {
    for (const match of positionsOf(seed)) {
      const view = raidView(match);
      for (const { order, forecast } of view.round > 0 ? view.options : []) {
        const ordered = play(match, order).value;
        const ended = ordered.raid.ending ? ordered : play(ordered, { kind: 'end' }).value;
        const { intents, falls, ...rest } = forecast;
        const blows = intents.flatMap(({ unit, hits }) =>
          hits.map((hit) => [unit, hit.unit, hit.amount]),
        );
        const losses = lossesOf(ended.raid);
        expect({ ...resultOf(view, ended.log.slice(match.log.length)), losses }).toEqual({
          ...rest,
          falls: falls.toSorted(),
          blows,
        });
        previews++;
      }
    }
  };
  fc.assert(fc.property(seeds, check), { numRuns: 70 });
  expect(previews).toBeGreaterThan(5_000);
});

test('any raid ends within 25 orders, and its setup and steps give it again', () => {
  const check = (seed) => {
    const last = [...positionsOf(seed)].at(-1);
    expect(last.steps.filter((step) => 'unit' in step).length).toBeLessThanOrEqual(25);
    const stored = JSON.parse(JSON.stringify({ setup: last.setup, steps: last.steps }));
    expect(resume(stored).value.log).toEqual(last.log);
  };
  fc.assert(fc.property(seeds, check), { numRuns: 100 });
});

test('the raiders come by the lanes given, and are worth the threat', () => {
  const check = (seed) => {
    const setup = { ...anySetup(seed), chief: undefined };
    const { raid } = startRaid(setup);
    const here = raid.places.flatMap((unit, place) =>
      unit?.kit.row ? { raider: unit.kit.who.raider, lane: place >> 2 } : [],
    );
    const all = [...here, ...raid.arrivals];
    expect(all.reduce((threat, { raider }) => threat + RAIDERS[raider].threat, 0)).toBe(
      setup.threat,
    );
    expect(setup.lanes).toEqual(expect.arrayContaining(all.map(({ lane }) => lane)));
  };
  fc.assert(fc.property(seeds, check), { numRuns: 100 });
});

test('the bot’s orders do not depend on what a player cannot see', () => {
  const check = (seed) => {
    const { raid } = take(startRaid(anySetup(seed)), { kind: 'end' });
    const arrivals = raid.arrivals.map((arrival) =>
      arrival.round > 2 ? { ...arrival, raider: 'brute' } : arrival,
    );
    const other = { ...raid, arrivals, setup: { ...raid.setup, seed: 'another' } };
    expect(searchingBot(3)(other)).toEqual(searchingBot(3)(raid));
  };
  fc.assert(fc.property(seeds, check), { numRuns: 20 });
});

test('a hint gives its reason', () => {
  const open = scene([hero('fighter', 'a2')], ['zombie c']);
  expect(hintFor(open)).toMatchObject({
    reason: { kind: 'savesField', lane: 2 },
    forecast: { burns: [] },
  });
  expect(hintFor(after(open, 'move 1 c2'))).toMatchObject({
    steps: [{ kind: 'end' }],
    reason: { kind: 'end' },
  });
  expect(hintFor(scene([hero('paladin', 'b2')], ['archer b'])).reason).toEqual({ kind: 'wins' });
});

test.each(SET_RAID_IDS)('the set raid %s has a perfect defence', { tags: 'slow' }, (id) => {
  const setup = setRaidSetup(id);
  const begun = take(startRaid(setup), { kind: 'end' });
  const played = resume({ setup, steps: [...begun.steps, ...(solve(begun.raid) ?? [])] });
  expect(outcomeOf(played.value)).toMatchObject({ stars: 3, fallen: [], burnt: [], gotAway: [] });
});
