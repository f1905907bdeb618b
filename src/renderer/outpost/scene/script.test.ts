import { expect, test } from 'vitest';
import { raidView, setRaidSetup, startRaid, take } from '#engines/outpost/index';
import { Random } from '#engines/random';
import { isOurs } from '#shared/outpost/raid/board';
import { SET_RAID_IDS } from '#shared/outpost/raid/setRaids';
import { TEXTS } from '#shared/texts/index';
import '#shared/texts/all';
import { actingSprites } from './acting';
import { Layout, LEAST } from './layout';
import { scriptOf } from './script';
import { after } from './state';
import { stillSprites } from './still';
import { Troupe } from './troupe';
import { wordsOf } from './words';

const layout = new Layout(LEAST);
const words = wordsOf(TEXTS.en);

/** Each step of a raid that is played at random: the views before and after, and its events. */
function* stepsOf(id) {
  const random = new Random(id);
  let match = take(startRaid(setRaidSetup(id)), { kind: 'end' });
  for (let was = raidView(match); !was.outcome;) {
    const abilities = was.options.filter(({ order }) => order.kind === 'ability');
    const options = abilities.length > 0 ? abilities : was.options;
    const option = options.length > 0 ? random.pick(options) : undefined;
    match = take(match, option?.order ?? { kind: 'end' });
    const now = raidView(match);
    yield { was, now, option, events: now.log.slice(now.log.length - now.latest) };
    was = now;
  }
}

const standing = ({ units, fields }) => ({
  units: units
    .map(({ id, place, hp, shield }) => ({ id, place, hp, shield }))
    .sort((a, b) => a.id - b.id),
  fields,
});

test.each(SET_RAID_IDS)('acting the events of %s ends where the rules do', (id) => {
  for (const { was, now, events } of stepsOf(id)) {
    expect(standing(events.reduce(after, { ...was, cast: now.cast }))).toEqual(standing(now));
  }
});

test.each(SET_RAID_IDS)('every moment and preview of %s can be drawn', (id) => {
  for (const { was, now, option, events } of stepsOf(id)) {
    const troupe = new Troupe(now, layout);
    const sprites = [
      ...stillSprites(troupe, was, { preview: option }, words, 0),
      ...scriptOf(was, events, now).flatMap((beat) =>
        [0.3, 0.8].flatMap((share) =>
          actingSprites(troupe, beat, beat.start + share * beat.seconds, words),
        ),
      ),
    ];
    const astray = sprites.filter(
      ({ x, y }) => !(x > 0 && x < LEAST.width && y > 0 && y < LEAST.height),
    );
    expect(astray).toEqual([]);
  }
});

test('raiders who have fled are not in the last picture', () => {
  const raid = raidView(startRaid(setRaidSetup('horde')));
  const drawn = (units) => {
    const routed = { ...raid, units, outcome: { ending: 'routed', isWon: true, gotAway: [] } };
    return stillSprites(new Troupe(routed, layout), routed, {}, words, 0).length;
  };
  expect(drawn(raid.units)).toBe(drawn(raid.units.filter(({ place }) => isOurs(place))));
});
