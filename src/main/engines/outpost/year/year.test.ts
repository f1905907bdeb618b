import { expect, test } from 'vitest';
import { TEXTS } from '#shared/texts/index';
import { describeBoon } from '#shared/outpost/texts/year/describe';
import { DAYS_A_RAID, RAIDS } from '#shared/outpost/year/calendar';
import { CROP_ROWS } from '#shared/outpost/year/goods';
import { RELIC_IDS, RELICS } from '#shared/outpost/year/relics';
import { MAX_MOVES_A_DAY } from '#shared/outpost/year/rules';
import { fightOut } from '../raid/hint';
import { adviceFor } from './bots/advice';
import { NO_RUNS, withRun } from './runs';
import { reportOf } from './scouts';
import { yearView } from './views';
import { takeBack } from './year';
import { newYear, played, raided, refusalOf } from './years.testing';

const idle = () => [];
const withFounder = (year, change) => ({ ...year, heroes: [{ ...year.heroes[0], ...change }] });
const frail = (year, change) =>
  withFounder(year, { base: { ...year.heroes[0].base, hp: 1 }, ...change });

test('a field is harvested and sown again by itself', () => {
  const { cost, amount, days } = CROP_ROWS.flax;
  const year = played(newYear(), 'sow a1 flax', ...Array(days).fill('wait'));
  expect(year.gold).toBe(80 - 2 * cost + amount);
  expect(year.plots[0]).toMatchObject({ crop: 'flax', age: 0 });
});

test('a crop sown today is changed at no loss, and one that is growing is only followed', () => {
  expect(played(newYear(), 'sow a1 pumpkin', 'sow a1 fallow').gold).toBe(80);
  const year = played(newYear(), 'sow a1 pumpkin', 'wait', 'sow a1 wheat');
  expect(year.plots[0]).toMatchObject({ crop: 'pumpkin', next: 'wheat' });
});

test('nothing is sown or cleared that the frost would take', () => {
  expect(refusalOf(newYear({ day: 28 }), 'sow a1 pumpkin')).toBeUndefined();
  expect(refusalOf(newYear({ day: 29 }), 'sow a1 pumpkin')).toBe('outpost.wouldNotRipen');
  expect(refusalOf(newYear({ day: 35 }), 'clear a')).toBe('outpost.wouldNotRipen');
});

test('near the frost a field takes a quicker crop, and the days do not stop for it', () => {
  const ripe = (crop) => ({ isCleared: true, crop, next: crop, age: CROP_ROWS[crop].days - 1 });
  const year = played(newYear({ day: 32, plots: [ripe('pumpkin'), ripe('wheat')] }), 'next');
  const sown = year.log.filter(({ kind, day }) => kind === 'sown' && day === 33);
  expect(sown.map(({ crop }) => crop)).toEqual(['flax', 'turnip']);
  expect(year.day).toBe(36);
});

test('a spell puts a harvest off, but never past the frost', () => {
  const plots = newYear().plots.with(0, { isCleared: true, crop: 'wheat', age: 5 });
  const cropAfterSpell = (day) => {
    const year = played(newYear({ day, plots }), 'next');
    const raid = { ...year.match.raid, ending: 'held', growth: [-1, 0, 0] };
    const home = played({ ...year, match: { ...year.match, raid } }, 'next');
    return home.log.some(({ kind }) => kind === 'harvest') ? 'harvested' : home.plots[0].crop;
  };
  expect([30, 36].map(cropAfterSpell)).toEqual(['wheat', 'harvested']);
});

test('the days stop for the scouts and for the raid, and the report is what comes', () => {
  const scouted = played(newYear(), 'next');
  const attacked = played(scouted, 'next', 'next');
  expect([scouted.day, attacked.day]).toEqual([2, 6]);
  const came = attacked.match.setup.arrivals.map(({ raider, lane }) => `${lane} ${raider}`);
  const told = scouted.report.lanes.flatMap((lane, index) =>
    lane.map((raider) => `${index} ${raider}`),
  );
  expect(came.sort()).toEqual(told);
});

test('only a chief brings the same people a third time running', () => {
  for (let seed = 0; seed < 30; seed++) {
    const year = newYear({}, { seed: String(seed) });
    const bands = RAIDS.map((_, index) => reportOf({ ...year, day: (index + 1) * DAYS_A_RAID }));
    bands.slice(2).forEach(({ faction, chief }, index) => {
      const isThird = bands.slice(index, index + 2).every((past) => past.faction === faction);
      expect(isThird && !chief, `seed ${seed}, raid ${index + 3}`).toBe(false);
    });
  }
});

test('hunger is foretold, stopped for, and costs Hope', () => {
  const start = newYear({ food: 7 });
  expect(yearView(start).warnings[0]).toMatchObject({ kind: 'hunger', day: 3 });
  const eve = played(start, 'next', 'next');
  expect([eve.day, eve.hope, played(eve, 'next').hope]).toEqual([3, 10, 9]);
  expect(played({ ...eve, hope: 1 }, 'next').ending).toBe('despair');
});

test('everyone eats double in winter, unless there is a granary', () => {
  const winter = newYear({ day: 37 });
  expect([winter, played(winter, 'build granary')].map((year) => yearView(year).eatenADay)).toEqual(
    [6, 3],
  );
});

test('a retreat costs two fields and their Hope, and pays nothing', () => {
  const year = played(
    newYear({ day: 6 }),
    'sow b1 pumpkin',
    'sow b1 fallow',
    'next',
    'end',
    'retreat',
    'next',
  );
  expect(year).toMatchObject({ day: 7, hope: 8, gold: 80, spoils: [] });
  expect(year.log.filter(({ kind }) => kind === 'burnt')).toHaveLength(2);
});

test('a fall wounds, salves heal, and a second fall kills; one raid costs at most 4 Hope', () => {
  const morning = newYear({
    day: 36,
    food: 99,
    plots: newYear().plots.map(() => ({ isCleared: false, age: 0 })),
  });
  const wounded = raided(frail(morning), idle);
  expect(wounded).toMatchObject({ hope: 6, heroes: [{ healsOn: 44 }] });
  expect(played({ ...wounded, salves: 2 }, 'heal fighter').heroes[0].healsOn).toBeUndefined();

  const mortal = frail(morning, { healsOn: 38 });
  expect(yearView(mortal).warnings.map(({ kind }) => kind)).toContain('mortal');
  expect(raided(mortal, idle)).toMatchObject({ hope: 6, heroes: [], graves: [{ diedOn: 36 }] });
  expect(raided(played(mortal, 'rest fighter'), idle).graves).toEqual([]);
});

test('a relic and an upgrade must be chosen before the days go on', () => {
  const year = raided(withFounder(newYear({ day: 6 }), { experience: 1 }));
  expect(year.spoils).toHaveLength(3);
  const taken = played(year, `take ${year.spoils[0]}`);
  expect([year, taken].map((one) => refusalOf(one, 'next'))).toEqual(
    Array(2).fill('outpost.chooseFirst'),
  );
  expect(refusalOf(taken, 'learn fighter charge')).toBe('outpost.notOffered');
  expect(played(taken, 'learn fighter riposte', 'next').day).toBe(8);
});

test('stakes hurt those who come by their lane, and nobody else', () => {
  const morning = played(newYear(), 'next', 'next');
  const lane = morning.report.lanes.findIndex((raiders) => raiders.length > 1);
  const { places } = played(morning, `trap ${'abc'[lane]} stakes`, 'next').match.raid;
  const raiders = places.filter((unit) => unit?.kit.row);
  expect(raiders.map(({ hp, kit }) => hp < kit.hp)).toEqual(
    raiders.map(({ place }) => place >> 2 === lane),
  );
  expect(raiders.some(({ hp, kit }) => hp < kit.hp)).toBe(true);
});

test('a retreat from the last chief loses the year', () => {
  expect(played(newYear({ day: 48 }), 'next', 'retreat', 'next').ending).toBe('lastChief');
});

test('the last chief’s fall wins the year, whoever else stands, unless it took the last Hope', () => {
  const ending = (hope) => {
    const morning = newYear({ day: 48, hope });
    const giant = withFounder(morning, { base: { ...morning.heroes[0].base, hp: 999, might: 99 } });
    const begun = played(giant, 'next', 'end');
    const raid = { ...begun.match.raid, burnt: [1, 1, 0] };
    const match = fightOut({ ...begun.match, raid });
    expect(match.raid.places.some((unit) => unit?.kit.row)).toBe(true);
    return played({ ...begun, match }, 'next').ending;
  };
  expect([10, 1].map(ending)).toEqual(['won', 'despair']);
});

test('no relic is offered twice, nor one for the crops after the frost', () => {
  const first = raided(newYear({ day: 6, deck: RELIC_IDS }));
  const second = raided({ ...newYear({ day: 6 }), deck: first.deck });
  expect([...first.spoils, ...second.spoils]).toEqual(RELIC_IDS.slice(0, 6));
  const late = raided(newYear({ day: 36, food: 99, deck: ['scarecrow', 'fiddle', 'seedChest'] }));
  expect(late.spoils).toEqual(['fiddle']);
});

test('only the moves of today are taken back', () => {
  const today = played(newYear(), 'sow a1 flax', 'next');
  expect(takeBack(played(today, 'buy hens')).value).toEqual({ ...today, latest: 0 });
  expect(takeBack(today).refusal.code).toBe('outpost.nothingToTakeBack');
});

test('a day of too many moves can still be left, by advice too', () => {
  const year = newYear({ movesToday: MAX_MOVES_A_DAY });
  expect(refusalOf(year, 'buy hens')).toBe('outpost.tooManyMoves');
  expect(adviceFor(year).value.map(({ move }) => move.kind)).toEqual(['next']);
});

test('advice does not depend on the hidden future', () => {
  const year = played(newYear(), 'next');
  expect(adviceFor({ ...year, origin: { ...year.origin, seed: 'other' } })).toEqual(
    adviceFor(year),
  );
});

test('there are 24 relics, each described in both languages', () => {
  expect(RELIC_IDS).toHaveLength(24);
  for (const id of RELIC_IDS) {
    expect(describeBoon(TEXTS.en, RELICS[id]), id).toMatch(/^[^а-я]{9,}\.$/);
    expect(describeBoon(TEXTS.ru, RELICS[id]), id).toMatch(/^[^a-z]{9,}\.$/);
  }
});

test('a win unlocks the next site and step, and any year its classes', () => {
  const run = { site: 'valley', difficulty: 1, classes: ['monk'], ending: 'despair', score: 1 };
  expect(withRun(NO_RUNS, run).unlocks).toEqual({
    sites: ['valley'],
    difficulty: 1,
    classes: ['monk'],
  });
  const { unlocks } = withRun(withRun(NO_RUNS, { ...run, ending: 'won' }), run);
  expect(unlocks).toMatchObject({ sites: ['valley', 'marsh'], difficulty: 2 });
});
