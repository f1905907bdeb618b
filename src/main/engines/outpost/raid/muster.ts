// From a setup to the raid as it stands while the squad is placed.
import { at } from '#shared/lists';
import { COLUMN, LANES, placeAt, PLACES, type Place } from '#shared/outpost/raid/board';
import { RAIDERS, type RaiderId } from '#shared/outpost/raid/raiders';
import type { Arrival, Defender, RaidSetup } from '#shared/outpost/raid/setup';
import { Random } from '../../random';
import { RELEASED_RAIDERS } from '../released';
import { arrive } from './rounds';
import type { Raid } from './state';
import { callingOf, defenderKit, enter } from './units';

/** The share of the threat that has come by each round. Nobody comes in the last. */
const SHARE_BY_ROUND = [0.5, 0.72, 0.88, 1];
/** So that no raid is all of one kind. */
const MOST_OF_A_KIND = 0.2;

export function muster(setup: RaidSetup): Raid {
  const raid: Raid = {
    setup,
    round: 0,
    places: Array.from(PLACES, () => undefined),
    cast: [],
    turns: [],
    arrivals: setup.arrivals ?? drawArrivals(setup),
    burnt: LANES.map(() => 0),
    growth: LANES.map(() => 0),
    ending: undefined,
    events: undefined,
  };
  const places = placesOf(setup.squad);
  setup.squad.forEach((one, index) => enter(raid, defenderKit(one, index + 1), at(places, index)));
  arrive(raid, 1);
  return raid;
}

/** Those who have no place yet cover the empty lanes: the close fighters in front, the middle first. */
function placesOf(squad: readonly Defender[]): Place[] {
  const places = squad.map(({ place }) => place);
  const inLane = (lane: number): number =>
    [COLUMN.back, COLUMN.front].filter((column) => places.includes(placeAt(lane, column))).length;
  for (const isClose of [true, false]) {
    squad.forEach((defender, index) => {
      if ((callingOf(defender).reach === 'melee') !== isClose) return;
      const columns = isClose ? [COLUMN.front, COLUMN.back] : [COLUMN.back, COLUMN.front];
      const lanes = [1, 0, 2].sort((one, other) => inLane(one) - inLane(other));
      const wanted = columns.flatMap((column) => lanes.map((lane) => placeAt(lane, column)));
      places[index] ??= wanted.find((place) => !places.includes(place));
    });
  }
  return places.map((_, index) => at(places, index) as Place);
}

/** Whom the seed sends, when, and by which lane. */
export function drawArrivals({
  seed,
  faction,
  threat,
  chief,
  lanes = LANES,
}: Pick<RaidSetup, 'seed' | 'faction' | 'threat' | 'chief' | 'lanes'>): Arrival[] {
  const random = new Random(seed, 'raiders');
  const kinds = RELEASED_RAIDERS.filter((id) => RAIDERS[id].faction === faction);
  const arrivals: Arrival[] = [];
  let spent = 0;
  let freeLanes: number[] = [];

  function add(raider: RaiderId, round: number): void {
    if (freeLanes.length === 0) freeLanes = random.shuffled(lanes);
    arrivals.push({ round, raider, lane: freeLanes.pop() ?? 0 });
    spent += RAIDERS[raider].threat;
  }

  // A chief comes on top of the first round's share: with no escort it would fall at once.
  if (chief) add(chief, 1);
  const led = spent;
  SHARE_BY_ROUND.forEach((share, index) => {
    const budget = led + Math.ceil((threat - led) * share);
    while (spent < budget) {
      const affordable = kinds.filter((id) => spent + RAIDERS[id].threat <= budget);
      const spentOn = (id: RaiderId): number =>
        arrivals.filter(({ raider }) => raider === id).length * RAIDERS[id].threat;
      const fresh = affordable.filter((id) => spentOn(id) < threat * MOST_OF_A_KIND);
      add(random.pick(fresh.length > 0 ? fresh : affordable), index + 1);
    }
  });
  return arrivals;
}
