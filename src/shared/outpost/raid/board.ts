export const ROUNDS = 5;
export const MAX_SQUAD = 5;
export const SKIRMISH_SQUAD = 4;
export const THREAT = { min: 1, usual: 13, max: 30 };
/** A burnt field is a loss, and so is a raider who gets away. This many lose the raid. */
export const LOSSES_TO_LOSE = 2;
/** Each unit's order and the end of every round, the end of placing, and a retreat. */
export const MAX_STEPS = (MAX_SQUAD + 1) * ROUNDS + 2;
export const MAX_FIELDS_IN_LANE = 3;

export const LANES = [0, 1, 2] as const;

/** From the fields outwards. */
export const COLUMN = { back: 0, front: 1, theirFront: 2, theirBack: 3 } as const;
const COLUMNS = 4;

/** From 0 to 11: four to a lane, the top lane first. */
export type Place = number;

export function placeAt(lane: number, column: number): Place {
  return lane * COLUMNS + column;
}

export function laneOf(place: Place): number {
  return (place / COLUMNS) | 0;
}

export function columnOf(place: Place): number {
  return place % COLUMNS;
}

export function isOurs(place: Place): boolean {
  return columnOf(place) <= COLUMN.front;
}

export const PLACES: Place[] = Array.from({ length: LANES.length * COLUMNS }, (_, place) => place);
export const OUR_PLACES = PLACES.filter(isOurs);
export const THEIR_PLACES = PLACES.filter((place) => !isOurs(place));

export function laneName(lane: number): string {
  return 'ABC'.charAt(lane);
}

/** As on a chessboard, from `a1` to `c4`. The terminal and the files name places so. */
export const PLACE_NAMES = PLACES.map(
  (place) => `${laneName(laneOf(place)).toLowerCase()}${columnOf(place) + 1}`,
);
