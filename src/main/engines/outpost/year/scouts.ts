// Who comes, and when. It follows from the seed and the date, and from nothing that the player does.
import { at } from '#shared/lists';
import { LANES } from '#shared/outpost/raid/board';
import type { PerkId } from '#shared/outpost/raid/perks';
import { RAIDERS, type ChiefId, type Faction } from '#shared/outpost/raid/raiders';
import type { Arrival, RaidSetup } from '#shared/outpost/raid/setup';
import { DAYS_A_RAID, RAIDS, raidDayFrom } from '#shared/outpost/year/calendar';
import { SITES, type SiteId } from '#shared/outpost/year/sites';
import type { Report } from '#shared/outpost/year/views';
import { Random } from '../../random';
import { drawArrivals } from '../raid/muster';
import { RELEASED_CHIEFS } from '../released';
import { seedFor } from './company';
import type { Year } from './state';

interface Enemy extends Pick<RaidSetup, 'seed' | 'faction' | 'threat' | 'chief'> {
  arrivals: Arrival[];
  rank: PerkId | undefined;
}

/** As many as a lane has places for. */
const MOST_ABREAST = 2;

/** Of the raid that is next to come. */
export function enemyOf({ origin: { seed }, day, site, rules }: Year): Enemy {
  const index = raidDayFrom(day) / DAYS_A_RAID - 1;
  const { threat, rank } = at(RAIDS, index);
  const chief = chiefOf(seed, index);
  const random = new Random(seed, 'enemy', index);
  const band = {
    seed: seedFor(seed, 'raid', index),
    faction: factionOf(seed, site, index, random),
    threat: threat + rules.threat,
    ...(chief && { chief }),
  };
  return { ...band, rank, arrivals: funnel(drawArrivals(band), random.shuffled(LANES)) };
}

function chiefOf(seed: string, index: number): ChiefId | undefined {
  const before = RAIDS.slice(0, index).filter((raid) => raid.hasChief).length;
  const chiefs = new Random(seed, 'chiefs').shuffled(RELEASED_CHIEFS);
  return at(RAIDS, index).hasChief && at(chiefs, before);
}

/** Only a chief brings the same people a third time running. */
function factionOf(
  seed: string,
  site: SiteId,
  index: number,
  random = new Random(seed, 'enemy', index),
): Faction {
  const chief = chiefOf(seed, index);
  if (chief) return RAIDERS[chief].faction;
  const [last, lastButOne] = [index - 1, index - 2].map(
    (past) => past >= 0 && factionOf(seed, site, past),
  );
  return random.pick(SITES[site].factions.filter((one) => one !== last || one !== lastButOne));
}

/** Each round's raiders fill one lane before they take the next, so the scouts have news to bring. */
function funnel(arrivals: Arrival[], lanes: number[]): Arrival[] {
  return arrivals.map((arrival, index) => {
    const ahead = arrivals.slice(0, index).filter(({ round }) => round === arrival.round).length;
    return { ...arrival, lane: at(lanes, Math.floor(ahead / MOST_ABREAST) % lanes.length) };
  });
}

export function reportOf(year: Year): Report {
  const { faction, chief, threat, rank, arrivals } = enemyOf(year);
  // Sorted, since the scouts do not know who comes first.
  const lanes = LANES.map((lane) =>
    arrivals.flatMap((arrival) => (arrival.lane === lane ? arrival.raider : [])).sort(),
  );
  return { day: raidDayFrom(year.day), faction, chief, threat, rank, lanes };
}
