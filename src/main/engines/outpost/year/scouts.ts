// Who comes, and when. It follows from the seed and the date, and from nothing that the player does.
import { at } from '#shared/lists';
import { LANES } from '#shared/outpost/raid/board';
import { CHIEFS, RAIDERS } from '#shared/outpost/raid/raiders';
import type { RaidSetup } from '#shared/outpost/raid/setup';
import { DAYS_A_RAID, RAIDS, raidDayFrom } from '#shared/outpost/year/calendar';
import { SITES } from '#shared/outpost/year/sites';
import type { Report } from '#shared/outpost/year/views';
import { Random } from '../../random';
import { drawArrivals } from '../raid/muster';
import { seedFor } from './company';
import type { Year } from './state';

type Enemy = Pick<RaidSetup, 'seed' | 'faction' | 'threat' | 'chief' | 'lanes'>;

/** Of the raid that is next to come. Most of it takes one lane, the rest another, and none the third. */
export function enemyOf({ origin: { seed }, day, site, rules }: Year): Enemy {
  const index = raidDayFrom(day) / DAYS_A_RAID - 1;
  const { threat, hasChief } = at(RAIDS, index);
  const chiefsBefore = RAIDS.slice(0, index).filter((raid) => raid.hasChief).length;
  const chief = hasChief && at(new Random(seed, 'chiefs').shuffled(CHIEFS), chiefsBefore);
  const random = new Random(seed, 'enemy', index);
  const order = random.shuffled(LANES);
  return {
    seed: seedFor(seed, 'raid', index),
    faction: chief ? RAIDERS[chief].faction : random.pick(SITES[site].factions),
    threat: threat + rules.threat,
    lanes: [at(order, 0), at(order, 0), at(order, 1)],
    ...(chief && { chief }),
  };
}

export function reportOf(year: Year): Report {
  const enemy = enemyOf(year);
  const arrivals = drawArrivals(enemy);
  // Sorted, since the scouts do not know who comes first.
  const lanes = LANES.map((lane) =>
    arrivals.flatMap((arrival) => (arrival.lane === lane ? arrival.raider : [])).sort(),
  );
  const { faction, chief, threat } = enemy;
  return { day: raidDayFrom(year.day), faction, chief, threat, lanes };
}
