import type { Season } from '#shared/farm/calendar';
import { ANIMALS, RULES, WORKSHOPS, type GoodId, type Rules } from '#shared/farm/catalog';
import { RULE_SETS } from '#shared/farm/ruleSets';
import { recordOf } from '#shared/lists';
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
const LAND_PER_BATCH: Record<Rules, number> = { classic: 9, seasons: 9, homestead: 1 };

export const GOODS = recordOf(RULES, (rules) => {
  const { items, rows } = RULE_SETS[rules];
  const goods = [...items.producer, ...items.workshop].map((id): [GoodId, Good] => {
    const row = rows[id];
    return [
      row.product,
      {
        source: id in WORKSHOPS ? 'workshop' : id in ANIMALS ? 'animal' : 'crop',
        level: row.level,
        price: toCents(row.price),
        peak: row.peak,
        bulk: row.quantity / ('land' in row ? row.land : row.days * LAND_PER_BATCH[rules]),
      },
    ];
  });
  return Object.fromEntries(goods) as Record<GoodId, Good>;
});
