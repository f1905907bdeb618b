import { seasonOn, SEASONS, yearDays, type Season } from '#shared/farm/calendar';
import type { Counts, GoodId, WorkshopId } from '#shared/farm/catalog';
import { recordOf, sum } from '#shared/lists';
import type { Sight } from './sight';
import { settledDemand } from './market';
import type { Cents } from './money';
import { depthAt, seasonalPrice, type Place } from './prices';
import type { Producer } from './producer';
import { addUp } from './selling';
import { harvestOf, upkeepFactor } from './worth';

const SHORTAGE_PENALTY = 1.2;
const HORIZON_DAYS = 21;

/** How much each season counts in a forecast. The shares add up to 1. */
export type SeasonShares = Counts<Season>;

export function sharesOfDays(place: Place, firstDay: number, days: number): SeasonShares {
  const shares = recordOf(SEASONS, () => 0);
  for (let day = firstDay; day < firstDay + days; day++) shares[seasonOn(place, day)] += 1 / days;
  return shares;
}

/** The days ahead by which a purchase is judged: three weeks, or the rest of the scored year. */
export function horizonOf({ place, day }: Sight): number {
  const isScored = place.rules !== 'classic' && day <= yearDays(place);
  return Math.min(HORIZON_DAYS, isScored ? yearDays(place) + 1 - day : Infinity);
}

/** The one forecast for purchases, so that the shop, the workshops and the advice agree. */
export function outlookOf(farm: Sight): Forecast {
  return new Forecast(farm, sharesOfDays(farm.place, farm.day, horizonOf(farm)));
}

/** Absent if it never pays back. */
export function paybackDays(cost: Cents, daily: Cents): number | undefined {
  return daily >= 1 ? Math.ceil(cost / Math.round(daily)) : undefined;
}

/**
 * What a change to the farm would earn in a day, once prices have settled to its being sold daily.
 * It uses the calendar and not the drift, so the shop and the planner know the same.
 */
export class Forecast {
  readonly #farm: Sight;
  readonly #level: number;
  readonly #shares: SeasonShares;
  /** Units a day that reach the market, after the workshops have taken theirs. */
  readonly #flows: Counts<GoodId>;

  constructor(farm: Sight, shares: SeasonShares = { [seasonOn(farm.place, farm.day)]: 1 }) {
    this.#farm = farm;
    this.#level = farm.level;
    this.#shares = shares;
    this.#flows = addUp(harvestOf(farm));
    for (const id of farm.workshops.running) {
      for (const [good, change] of this.#changes(id, farm.workshops.get(id).size)) {
        this.#flows[good] = this.flow(good) + change;
      }
    }
  }

  flow(good: GoodId): number {
    return this.#flows[good] ?? 0;
  }

  /** The whole farm's takings less its upkeep. */
  get daily(): Cents {
    const goods = Object.keys(this.#flows) as GoodId[];
    return (
      sum(goods.map((good) => this.#revenue(good, this.flow(good)))) -
      sum(this.#farm.holdings.map(([producer, count]) => this.#upkeep(producer) * count))
    );
  }

  /** From `count` more of an animal or a crop, or fewer if it is negative. */
  gainFrom(producer: Producer, count: number): Cents {
    const revenue = this.#revenueChange(producer.product, producer.productQuantity * count);
    return revenue - this.#upkeep(producer) * count;
  }

  /** From one more batch at a time, as far as the farm's spare produce can supply it. */
  gainFromWorkshop(id: WorkshopId): Cents {
    return sum(this.#changes(id, 1).map(([good, change]) => this.#revenueChange(good, change)));
  }

  /** What the last unit of each day's flow sells for. */
  closingPrice(good: GoodId): Cents {
    const crowding = this.#crowding(good, this.flow(good));
    return (this.#price(good) * settledDemand(crowding)) / (crowding * crowding);
  }

  #changes(id: WorkshopId, size: number): [GoodId, number][] {
    const { product, quantity, days } = this.#farm.content.rows[id];
    const inputs = this.#farm.content.inputs[id];
    const batches = Math.min(size / days, ...inputs.map(([good, n]) => this.flow(good) / n));
    const used = inputs.map(([good, count]): [GoodId, number] => [good, -count * batches]);
    return [...used, [product, quantity * batches]];
  }

  #revenueChange(good: GoodId, change: number): Cents {
    const flow = this.flow(good);
    return this.#revenue(good, flow + change) - this.#revenue(good, flow);
  }

  #revenue(good: GoodId, flow: number): Cents {
    // Less than nothing means that a workshop would go short, which costs more than any sale.
    if (flow < 0) return this.#price(good) * flow * SHORTAGE_PENALTY;
    const crowding = this.#crowding(good, flow);
    return (this.#price(good) * settledDemand(crowding) * flow) / crowding;
  }

  #crowding(good: GoodId, flow: number): number {
    return this.#farm.place.rules === 'classic'
      ? 1
      : 1 + flow / depthAt(this.#farm.place, this.#level, good);
  }

  #price(good: GoodId): Cents {
    return this.#average((season) => seasonalPrice(this.#farm.place, good, season));
  }

  #upkeep({ upkeep, kind }: Producer): Cents {
    return upkeep * this.#average((season) => upkeepFactor(this.#farm.place, kind, season));
  }

  #average(figure: (season: Season) => number): number {
    let total = 0;
    for (const season of SEASONS) {
      const share = this.#shares[season];
      if (share) total += share * figure(season);
    }
    return total;
  }
}
