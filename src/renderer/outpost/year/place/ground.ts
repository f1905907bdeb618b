// Where the year's things stand on the raid's land.
import { at } from '#shared/lists';
import { COLUMN, MAX_FIELDS_IN_LANE, placeAt } from '#shared/outpost/raid/board';
import type { FieldRef, Profile } from '#shared/outpost/raid/views';
import { BUILDING_IDS } from '#shared/outpost/year/goods';
import { laneOfField } from '#shared/outpost/year/moves';
import type { YearView } from '#shared/outpost/year/views';
import type { Box } from '../../../art/geometry';
import { along, shifted } from '../../../art/stage/motion';
import type { Spot } from '../../../art/stage/sprite';
import { FIGURE_SIZE, type Layout } from '../../scene/layout';

const YARD = ['tavern', 'barn', 'pen', ...BUILDING_IDS, 'bench', 'graves'] as const;
export type YardId = (typeof YARD)[number];

export function yardSpot(layout: Layout, id: YardId): Spot {
  // Further back than a skirmish's yard, to be clear of the heads in the first lane.
  const y = layout.horizon + 26;
  return { x: id === 'graves' ? layout.width - 66 : layout.yardAt(YARD.indexOf(id)).x, y };
}

export function bedRef(field: number): FieldRef {
  return { lane: laneOfField(field), field: field % MAX_FIELDS_IN_LANE };
}

/** Between the two front places. */
export function trapSpot(layout: Layout, lane: number): Spot {
  const ours = layout.spotOf(placeAt(lane, COLUMN.front));
  return along(ours, layout.spotOf(placeAt(lane, COLUMN.theirFront)), 0.55);
}

export function boxOn({ x, y }: Spot, width: number, above: number, below: number): Box {
  return { x: x - width / 2, y: y - above, width, height: above + below };
}

export interface Post extends Spot {
  profile: Profile;
  size: number;
}

/** In the order that they are filled, which spreads a squad over all three lanes. */
const FRONT = [1, 2, 0].map((lane) => placeAt(lane, COLUMN.front));
const BACK = [0, 1, 2].map((lane) => placeAt(lane, COLUMN.back));
const BENCHED_SIZE = 0.72;
const BENCH_LENGTH = 250;

/** The heroes and then the militia: fighters on the lanes, and the rest in the yard. */
export function postsOf({ heroes, militia }: YearView, layout: Layout): Post[] {
  const [front, back] = [[...FRONT], [...BACK]];
  const gap = Math.min(90, BENCH_LENGTH / heroes.filter(({ duty }) => duty !== 'fights').length);
  let benched = 0;
  return [...heroes, ...militia].map((one) => {
    const { profile } = one;
    if ('duty' in one && one.duty !== 'fights') {
      return {
        profile,
        ...shifted(yardSpot(layout, 'bench'), gap * benched++, 0),
        size: BENCHED_SIZE,
      };
    }
    const [own, other] = profile.reach === 'melee' ? [front, back] : [back, front];
    const place = own.shift() ?? other.shift() ?? at(FRONT, 0);
    return { profile, ...layout.spotOf(place), size: FIGURE_SIZE };
  });
}
