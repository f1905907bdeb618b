// What the year has put on the land. It is the same by day and under attack.
import { at } from '#shared/lists';
import type { SiteId } from '#shared/outpost/year/sites';
import type { FieldView, YearView } from '#shared/outpost/year/views';
import { wild, type Wild } from '../../../art/farm/country';
import { fence } from '../../../art/farm/ground';
import type { Growth } from '../../../art/farm/plants';
import { groundOf, standing, type Moment } from '../../../art/farm/things';
import { shifted, times } from '../../../art/stage/motion';
import type { Sprite } from '../../../art/stage/sprite';
import type { Layout } from '../../scene/layout';
import { BEASTS } from '../pictures';
import { bedRef, trapSpot, yardSpot } from './ground';

export const BUILDING_SIZE = 0.86;

/** What covers a field until it is cleared. */
const SCRUB: Record<SiteId, Wild[]> = {
  valley: ['bush', 'oak', 'rock'],
  marsh: ['toadstool', 'pond', 'bush'],
  pass: ['rock', 'pine', 'rock'],
};

export function growthOf({ age, days }: NonNullable<FieldView['growing']>): Growth {
  if (age <= 0) return 'sown';
  if (age >= days - 1) return 'ripe';
  return age < days / 2.5 ? 'sprout' : 'growing';
}

export function sceneryOf(year: YearView, layout: Layout, life = 0): Sprite[] {
  const moment = { season: year.season, life, luck: 0.3 };
  const built = year.buildings.flatMap(({ building, isBuilt }) => (isBuilt ? building : []));
  return [
    ...(['tavern', 'barn', ...built] as const).flatMap((id) =>
      standing(id, yardSpot(layout, id), moment, true, BUILDING_SIZE),
    ),
    ...pen(year, layout, moment),
    ...year.graves.flatMap((_, index) => {
      const [row, column] = [Math.trunc(index / 3) % 3, index % 3];
      const spot = shifted(yardSpot(layout, 'graves'), 34 * (column - 1) + 8 * row, 12 * row - 10);
      return standing('grave', spot, moment, false, 0.5);
    }),
    ...year.fields.flatMap(({ isCleared }, field) => (isCleared ? [] : scrub(year, layout, field))),
    ...year.traps.flatMap(({ set }, lane) =>
      set ? standing(set, shifted(trapSpot(layout, lane), 0, 8), moment, false, 0.9) : [],
    ),
  ];
}

function scrub({ site, season }: YearView, layout: Layout, field: number): Sprite[] {
  const middle = layout.bedOf(bedRef(field));
  return times(3, (index) => ({
    drawing: wild(at(SCRUB[site], (index + field) % 3), season, field % 3),
    ...shifted(middle, at([0, -28, 28], index), at([4, 20, 24], index)),
    size: 0.42,
  }));
}

function pen({ animals, season }: YearView, layout: Layout, moment: Moment): Sprite[] {
  const middle = shifted(yardSpot(layout, 'pen'), 0, -26);
  const size = 0.8;
  const rail = (down: number): Sprite => ({
    drawing: fence(season === 'winter'),
    ...shifted(middle, 0, down),
    size,
  });
  const herd = animals.flatMap(({ animal, count }) => times(count, () => BEASTS[animal]));
  const beasts = herd.flatMap((beast, index) => {
    const spot = shifted(middle, at([0, -28, 28], index % 3), at([-4, 16, 22], index % 3) - index);
    return standing(beast, spot, { ...moment, luck: index / 7 }, false, 0.58);
  });
  const straw = { ...groundOf({ thing: 'cow' }, season), ...middle, size };
  return [straw, rail(-28), ...beasts.toSorted((a, b) => a.y - b.y), rail(34)];
}
