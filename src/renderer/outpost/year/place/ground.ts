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

const YARD = ['tavern', 'barn', 'pen', ...BUILDING_IDS, 'graves'] as const;
export type YardId = (typeof YARD)[number];

export function yardSpot(layout: Layout, id: YardId): Spot {
  // Further back than a skirmish's yard, to be clear of the heads in the first lane.
  return { x: layout.yardAt(YARD.indexOf(id)).x, y: layout.horizon + 26 };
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

const LANES_BY_HONOUR = [1, 0, 2];
const BENCHED_SIZE = 0.68;

/** The heroes and then the militia: fighters on the lanes, and the rest between the fields. */
export function postsOf({ heroes, militia }: YearView, layout: Layout): Post[] {
  const rank = (column: number): number[] => LANES_BY_HONOUR.map((lane) => placeAt(lane, column));
  const [front, back] = [rank(COLUMN.front), rank(COLUMN.back)];
  let benched = 0;
  return [...heroes, ...militia].map((one) => {
    const { profile } = one;
    if ('duty' in one && one.duty !== 'fights') {
      const gap = 0.5 * layout.pitch + 34;
      return { profile, ...shifted(layout.bedOf(bedRef(benched++)), 0, gap), size: BENCHED_SIZE };
    }
    const ranks = profile.reach === 'melee' ? [front, back] : [back, front];
    const [place] = (ranks.find(({ length }) => length > 0) ?? []).splice(0, 1);
    return { profile, ...layout.spotOf(place ?? at(LANES_BY_HONOUR, 0)), size: FIGURE_SIZE };
  });
}
