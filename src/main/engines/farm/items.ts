// The catalogue's rows, as the objects that the engine works with.
import {
  ANIMALS,
  CROPS,
  entriesOf,
  IMPROVEMENTS,
  LEVELS,
  MAKERS,
  WORKSHOPS,
  type GoodId,
  type ItemId,
} from '#shared/farm/catalog';
import type { Season } from '#shared/farm/calendar';
import { at } from '#shared/lists';
import { Animal } from './animal';
import { Crop } from './crop';
import { LandImprovement } from './landImprovement';
import { toCents, type Cents } from './money';
import type { Producer, ProducerKind } from './producer';

export const ALL_ANIMALS = entriesOf(ANIMALS).map(([id, row]) => new Animal(id, row));
export const ALL_CROPS = entriesOf(CROPS).map(([id, row]) => new Crop(id, row));
export const ALL_PRODUCERS: Producer[] = [...ALL_ANIMALS, ...ALL_CROPS];
export const ALL_IMPROVEMENTS = entriesOf(IMPROVEMENTS).map(
  ([id, row]) => new LandImprovement(id, row),
);

interface Good {
  source: ProducerKind | 'workshop';
  level: number;
  price: Cents;
  peak: Season;
  /** Its market's size, as the daily yield of a unit of land: bulky goods have deeper markets. */
  bulk: number;
}

/** One batch at a time crowds a workshop's market as much as this much land crowds a crop's. */
const LAND_PER_BATCH = 9;

export const GOODS = Object.fromEntries(
  entriesOf(MAKERS).map(([id, row]): [GoodId, Good] => [
    row.product,
    {
      source: id in WORKSHOPS ? 'workshop' : id in ANIMALS ? 'animal' : 'crop',
      level: row.level,
      price: toCents(row.price),
      peak: row.peak,
      bulk: row.quantity / ('land' in row ? row.land : row.days * LAND_PER_BATCH),
    },
  ]),
) as Record<GoodId, Good>;

export function levelFor(sales: Cents): number {
  return LEVELS.findLastIndex((level) => sales >= level.sales * 100) + 1;
}

export function countLimit(kind: ProducerKind, level: number): number {
  return at(LEVELS, level - 1)[`${kind}s`];
}

export function unlockedAt(level: number, withWorkshops: boolean): ItemId[] {
  const rows = entriesOf({ ...MAKERS, ...IMPROVEMENTS });
  return rows
    .filter(([id, row]) => row.level === level && (withWorkshops || !(id in WORKSHOPS)))
    .map(([id]) => id);
}
