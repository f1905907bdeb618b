import { entriesOf } from '#shared/farm/catalog';
import type { Command } from '#shared/farm/commands';
import { MAX_DAY, MAX_DAYS_AT_ONCE } from '#shared/farm/limits';
import { EVENING_SALES, type DayReport, type FarmEvent, type News } from '#shared/farm/play';
import { recordOf } from '#shared/lists';
import { ok, refuse, type Result } from '#shared/result';
import { checkCount } from './checks';
import { joinEvents, needsPlayer, watch } from './events';
import type { Farm } from './farm';
import { toCents, toCoins } from './money';
import { addUp, coveringLots, orderedLots, overflowLots, standingLots, valueOf } from './selling';
import type { Sight } from './sight';
import { hasFailed, produceOf, upkeepOf } from './worth';

/** A refusal may come after some days have passed: the caller puts the farm back. */
export function passDays(farm: Farm, { type, days }: Command<'next' | 'skip'>): Result<News> {
  const counted = checkCount(days, MAX_DAYS_AT_ONCE);
  if (!counted.ok) return counted;
  let report: DayReport | undefined;
  let events: FarmEvent[] = [];
  for (let passed = 0; passed < days; passed++) {
    const eventsSince = watch(farm);
    const day = passDay(farm);
    if (!day.ok) {
      if (report && type === 'skip') break;
      if (!report || day.refusal.code !== 'farm.cannotPayDay') return day;
      return refuse('farm.cannotPayDay', { ...day.refusal.details, today: false });
    }
    report = report ? joinReports(report, day.value) : day.value;
    const news = eventsSince();
    events = joinEvents(events, news, farm.day);
    if (type === 'skip' && news.some((event) => needsPlayer(farm, event))) break;
  }
  return ok({ report, events });
}

/** Whether the farm has a tomorrow at all. */
export function checkDay(farm: Sight): Result {
  if (farm.day >= MAX_DAY) return refuse('farm.calendarEnds', { day: MAX_DAY });
  return hasFailed(farm) ? refuse('farm.failed', {}) : ok();
}

/** The evening's work, at the prices of the day that is ending, and then the dawn. */
function passDay(farm: Farm): Result<DayReport> {
  const { day } = farm;
  const allowed = checkDay(farm);
  if (!allowed.ok) return allowed;

  const produce = produceOf(farm);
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
function joinReports(first: DayReport, second: DayReport): DayReport {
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
