// How the raiders make up their minds.
import { at } from '#shared/lists';
import {
  COLUMN,
  columnOf,
  laneOf,
  LANES,
  placeAt,
  THEIR_PLACES,
  type Place,
} from '#shared/outpost/raid/board';
import { DEED_IDS, DEEDS, type Path, type Pick } from '#shared/outpost/raid/raiders';
import { Random } from '../../random';
import {
  fieldsLeft,
  firstDefender,
  isDefender,
  isRaider,
  swap,
  unitsWhere,
  type Intent,
  type Raid,
  type Unit,
} from './state';
import { roomIn } from './units';

/** Whom a deed aimed at a place comes down on, as things stand. */
export function victimOf(raid: Raid, path: Path, target: Place): Unit | undefined {
  return path === 'lane' ? firstDefender(raid, laneOf(target)) : raid.places[target];
}

export function pathOf({ deed, isTurned }: Intent): Path {
  return isTurned ? 'place' : DEEDS[deed].path;
}

export function chooseIntents(raid: Raid): void {
  const random = new Random(raid.setup.seed, 'intents', raid.round);
  const awake = unitsWhere(raid, (unit) => isRaider(unit) && unit.readyIn <= raid.round);
  for (const raider of awake) prowl(raid, raider, random);
  // A shaman chooses last, when it can see who is about to strike.
  const helpsLast = (unit: Unit): number => Number(unit.kit.row?.deeds.includes('buff'));
  for (const raider of awake.toSorted((one, other) => helpsLast(one) - helpsLast(other))) {
    raider.intent = nextIntent(raid, raider, random);
  }
  const rank = ({ intent }: Unit): number => (intent ? DEED_IDS.indexOf(intent.deed) : 0);
  raid.turns = unitsWhere(raid, (unit) => unit.intent !== undefined)
    .sort((one, other) => rank(one) - rank(other))
    .map((unit) => unit.kit.id);
}

/** Walks to a lane where it would burn a field, if it seeks one or has nothing to do where it is. */
function prowl(raid: Raid, raider: Unit, random: Random): void {
  const { row, who } = raider.kit;
  if (who.kind !== 'raider') return;
  const here = laneOf(raider.place);
  const isIdle = fieldsLeft(raid, here) === 0 && !firstDefender(raid, here);
  const isOpen = (lane: number): boolean =>
    fieldsLeft(raid, lane) > 0 && !victimOf(raid, row?.seeks ?? 'lane', placeAt(lane, COLUMN.back));
  if (isOpen(here) || !(row?.seeks || isIdle)) return;
  const rooms = (fits: (lane: number) => boolean): Place[] =>
    LANES.filter(fits).flatMap((lane) => roomIn(raid, lane, who.raider) ?? []);
  const open = rooms(isOpen);
  const choice = open.length > 0 || !isIdle ? open : rooms((lane) => fieldsLeft(raid, lane) > 0);
  if (choice.length > 0) swap(raid, raider, random.pick(choice));
}

function nextIntent(raid: Raid, raider: Unit, random: Random): Intent | undefined {
  const deeds = raider.kit.row?.deeds ?? [];
  for (let tries = 0; tries < deeds.length; tries++) {
    const deed = at(deeds, raider.deedsDone++ % deeds.length);
    const targets = PICKS[DEEDS[deed].picks](raid, raider);
    if (targets.length > 0) return { deed, target: random.pick(targets), isTurned: false };
  }
  return undefined;
}

function placesOfLeast(units: Unit[], measure: (unit: Unit) => number): Place[] {
  const least = Math.min(...units.map(measure));
  return units.filter((unit) => measure(unit) === least).map((unit) => unit.place);
}

const PICKS: Record<Pick, (raid: Raid, raider: Unit) => Place[]> = {
  ownLane: (_, { place }) => [placeAt(laneOf(place), COLUMN.back)],
  rearmost: (raid) => placesOfLeast(unitsWhere(raid, isDefender), (unit) => columnOf(unit.place)),
  weakest: (raid) => placesOfLeast(unitsWhere(raid, isDefender), (unit) => unit.hp),
  fellow: (raid) => {
    const striking = unitsWhere(
      raid,
      ({ intent }) => intent !== undefined && DEEDS[intent.deed].effects[0]?.verb === 'damage',
    );
    return placesOfLeast(striking, (unit) => -unit.kit.might);
  },
  self: (_, { place }) => [place],
  room: (raid) => THEIR_PLACES.filter((place) => !raid.places[place]),
};
