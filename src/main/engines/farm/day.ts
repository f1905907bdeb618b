import { entriesOf } from '#shared/farm/catalog';
import { MAX_DAY } from '#shared/farm/limits';
import { EVENING_SALES, type DayReport } from '#shared/farm/play';
import { recordOf } from '#shared/lists';
import { ok, refuse, type Result } from '#shared/result';
import type { Farm } from './farm';
import { toCents, toCoins } from './money';
import { addUp, coveringLots, orderedLots, overflowLots, standingLots, valueOf } from './selling';
import { harvestOf, hasFailed, upkeepOf } from './worth';

/** The evening's work, at the prices of the day that is ending, and then the dawn. */
export function passDay(farm: Farm): Result<DayReport> {
  const { day } = farm;
  if (day >= MAX_DAY) return refuse('farm.calendarEnds', { day: MAX_DAY });
  if (hasFailed(farm)) return refuse('farm.failed', {});

  const produce = [...harvestOf(farm), ...farm.workshops.dueToday];
  const [food, water] = [upkeepOf(farm, 'animal'), upkeepOf(farm, 'crop')];
  const upkeep = food + water;
  if (farm.cents < upkeep) {
    const everything = entriesOf(addUp([...farm.barn.lots, ...produce]));
    const short = toCoins(upkeep - farm.cents - valueOf(farm, everything));
    if (short > 0) return refuse('farm.cannotPayDay', { day, today: true, short });
  }

  for (const [good, count] of produce) farm.barn.add(good, count);
  const standing = farm.sell(standingLots(farm), 'standing');
  const forced = farm.sell(coveringLots(farm, upkeep - farm.cents), 'forced');
  if (food > 0) farm.book({ kind: 'food', amount: -food });
  if (water > 0) farm.book({ kind: 'water', amount: -water });
  farm.workshops.work(farm.barn, addUp(orderedLots(farm)));
  const overflow = farm.sell(overflowLots(farm), 'overflow');
  farm.endDay();
  return ok({
    firstDay: day,
    lastDay: day,
    produced: addUp(produce),
    upkeep: toCoins(upkeep),
    sold: { standing, forced, overflow },
  });
}

/** One report for two runs of days, the second straight after the first. */
export function joinReports(first: DayReport, second: DayReport): DayReport {
  const plus = (a: number, b: number): number => toCoins(toCents(a) + toCents(b));
  return {
    firstDay: first.firstDay,
    lastDay: second.lastDay,
    produced: addUp([...entriesOf(first.produced), ...entriesOf(second.produced)]),
    upkeep: plus(first.upkeep, second.upkeep),
    sold: recordOf(EVENING_SALES, (kind) => ({
      units: first.sold[kind].units + second.sold[kind].units,
      coins: plus(first.sold[kind].coins, second.sold[kind].coins),
    })),
  };
}
