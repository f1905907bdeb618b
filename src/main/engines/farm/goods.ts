import type { Season } from '#shared/farm/calendar';
import { ANIMALS, entriesOf, MAKERS, WORKSHOPS, type GoodId } from '#shared/farm/catalog';
import { toCents, type Cents } from './money';
import type { ProducerKind } from './producer';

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
