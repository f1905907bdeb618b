// What the planner makes of a perk, or of a happening's choice.
import { seasonDays } from '#shared/farm/calendar';
import { PERKS, type Knack, type PerkId } from '#shared/farm/homestead/perks';
import { sum } from '#shared/lists';
import { toCents, type Cents } from '../money';
import type { Sight } from '../sight';
import { ONE_DAY, type Lens } from './almanac';
import { choose } from './choosing';
import { countsOf, timesOf, type Ground } from './ground';
import { Projection } from './projection';
import { PLACE, THING_IDS, THINGS } from './things';

/** Most crops stand for two seasons, and are sown some way into the first. */
const DAYS_TO_A_SOWING = 20;

/** One that cannot be taken is worse than any other. */
export function worthOfChoice(farm: Sight, ground: Ground, lens: Lens, option: number): Cents {
  const deal = choose(farm, option);
  if (!deal.ok) return -Infinity;
  const { homestead, entries, goods } = deal.value;
  const after = { ...ground, ...homestead };
  const before = new Projection(farm, ground, lens);
  const premium = timesOf(after, 'orders') / timesOf(ground, 'orders') - 1;
  const orders = farm.orders.map((order) => {
    const willMeet = before.supplyFor(order) >= order.quantity;
    if (goods?.good === order.good && !willMeet)
      return toCents(order.reward) - farm.market.takings(order.good, order.quantity - goods.count);
    return willMeet ? toCents(order.reward) * premium : 0;
  });
  return sum([
    new Projection(farm, after, lens).total - before.total,
    ...entries.map(({ amount }) => amount),
    ...orders,
  ]);
}

/** A day's worth of a perk to the farm as it stands. */
export function worthOfPerk(farm: Sight, ground: Ground, perk: PerkId): Cents {
  const daily = (land: Ground): Cents => new Projection(farm, land, ONE_DAY).total;
  const { knack, amount } = PERKS[perk];
  const recent = farm.ledger.days.slice(-seasonDays(PLACE));
  const entries = recent.flatMap((day) => day.entries);
  const fromOrders = sum(
    entries.filter(({ kind }) => kind === 'order').map((entry) => entry.amount),
  );
  const counts = countsOf(ground);
  const crops = THING_IDS.map((id) => THINGS[id]).filter(({ kind }) => kind === 'crop');
  const seeds = sum(crops.map(({ id, cost }) => toCents(cost) * (counts[id] ?? 0)));
  const bare = {
    ...ground,
    plots: ground.plots.map((plot) => (plot?.sown === undefined ? plot : {})),
  };
  const fromCrops = daily(ground) - daily(bare);
  // These four bear on orders and sowings to come. Late days also hold up the next sowing, so they count for half.
  const ahead: Partial<Record<Knack, Cents>> = {
    orders: ((amount / 100) * fromOrders) / Math.max(1, recent.length),
    seeds: ((-amount / 100) * seeds) / DAYS_TO_A_SOWING,
    ripening: (-amount * fromCrops) / DAYS_TO_A_SOWING,
    lingering: (amount * fromCrops) / DAYS_TO_A_SOWING / 2,
  };
  return ahead[knack] ?? daily({ ...ground, perks: [...ground.perks, perk] }) - daily(ground);
}
