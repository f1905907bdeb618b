// What the land will earn in the days ahead, and what a change to it would add. The shop's
// previews, the star and the planner all ask here. It knows the calendar and the forecast, not the drift.
import { yearDays } from '#shared/farm/calendar';
import type { GoodId, ThingId, WorkshopId } from '#shared/farm/catalog';
import { neighboursOf, PLOTS } from '#shared/farm/grid';
import type { Order } from '#shared/farm/play';
import { at, recordOf, sum } from '#shared/lists';
import { settledDemand } from '../market';
import { toCents, type Cents } from '../money';
import { depthAt } from '../prices';
import type { Sight } from '../sight';
import { Almanac, type Lens, type Stream } from './almanac';
import { standingOn, timesOf, type Ground } from './ground';
import { PLACE, RULES_BETWEEN, THING_IDS, THINGS } from './things';

const HORIZON_DAYS = 21;
/** Goods that go to an order would have fetched about this share of their price anyway. */
const FORGONE = 0.7;

/** Three weeks, or the rest of the scored year. */
export function lensOf({ day }: Sight): Lens {
  const left = yearDays(PLACE) + 1 - day;
  return { days: left > 0 ? Math.min(HORIZON_DAYS, left) : HORIZON_DAYS, sees: 'ahead' };
}

/** A workshop and its suppliers are valued together. Any other thing is a chain of one. */
interface Chain {
  workshop?: WorkshopId;
  makers: ThingId[];
}

const CHAINS = recordOf(THING_IDS, (id): Chain => ({ makers: THINGS[id].product ? [id] : [] }));
for (const id of THING_IDS.filter((other) => THINGS[other].kind === 'workshop')) {
  const makers = THINGS[id].inputs.flatMap(([good]) =>
    THING_IDS.filter((maker) => THINGS[maker].product === good),
  );
  const chain = { workshop: id as WorkshopId, makers };
  for (const member of [id, ...makers]) CHAINS[member] = chain;
}

/** All the plots of one thing: how many, and their units on each day. */
interface Flow {
  plots: number;
  units: number[];
}
type Flows = (id: ThingId) => Flow;

interface Worth {
  value: Cents;
  /** What each open order of the chain can count on, by its number. */
  supplies: Map<number, number>;
}

export class Projection {
  readonly almanac: Almanac;
  readonly #farm: Sight;
  readonly #ground: Ground;
  readonly #lens: Lens;
  readonly #orders: Order[];
  readonly #streams: (Stream | undefined)[];
  readonly #flows: Record<ThingId, Flow>;
  readonly #markets = new Map<GoodId, { prices: Cents[]; depth: number }>();
  readonly #worths = new Map<Chain, Worth>();

  constructor(farm: Sight, ground: Ground, lens = lensOf(farm)) {
    [this.#farm, this.#ground, this.#lens] = [farm, ground, lens];
    this.almanac = new Almanac(ground, lens);
    this.#orders = lens.sees === 'yields' ? [] : farm.orders.sort((a, b) => a.lastDay - b.lastDay);
    this.#streams = PLOTS.map((plot) => this.almanac.streamOf(ground, plot));
    this.#flows = recordOf(THING_IDS, () => ({
      plots: 0,
      units: Array<number>(lens.days).fill(0),
    }));
    for (const stream of this.#streams) if (stream) pour(this.#flows[stream.id], stream, 1);
  }

  /** The whole farm's takings less its upkeep. */
  get total(): Cents {
    const takings = [...new Set(Object.values(CHAINS))].map((chain) => this.#worthNow(chain).value);
    return sum(takings) - sum(this.#streams.map((stream) => stream?.upkeep ?? 0));
  }

  /** What the farm as it stands will have for an order by its last day. */
  supplyFor({ good, number }: Order): number {
    const maker = THING_IDS.find((id) => THINGS[id].product === good);
    return Math.floor((maker && this.#worthNow(CHAINS[maker]).supplies.get(number)) ?? 0);
  }

  /** What is gained if `plots` become as they are in `changed`, and the orders that this catches. */
  gainFrom(changed: Ground, plots: readonly number[]): { gain: Cents; catches: number[] } {
    const flows = new Map<ThingId, Flow>();
    let gain = 0;
    const add = (stream: Stream | undefined, sign: number): void => {
      if (!stream) return;
      const { plots: count, units } = this.#flows[stream.id];
      const flow = flows.get(stream.id) ?? { plots: count, units: [...units] };
      flows.set(stream.id, pour(flow, stream, sign));
      gain -= sign * stream.upkeep;
    };
    for (const plot of this.#touched(changed, plots)) {
      add(this.#streams[plot], -1);
      add(this.almanac.streamOf(changed, plot), 1);
    }
    const catches: number[] = [];
    for (const chain of new Set([...flows.keys()].map((id) => CHAINS[id]))) {
      const before = this.#worthNow(chain);
      const after = this.#worth(chain, (id) => flows.get(id) ?? this.#flows[id]);
      gain += after.value - before.value;
      for (const { number, quantity } of this.#orders) {
        const meets = ({ supplies }: Worth): boolean => (supplies.get(number) ?? 0) >= quantity;
        if (meets(after) && !meets(before)) catches.push(number);
      }
    }
    return { gain, catches };
  }

  /** The plots themselves, and those of their neighbours on which they work or worked. */
  #touched(changed: Ground, plots: readonly number[]): Set<number> {
    const touched = new Set(plots);
    for (const plot of plots) {
      const sources = [standingOn(this.#ground, plot), standingOn(changed, plot)];
      for (const beside of neighboursOf(plot)) {
        const target = standingOn(changed, beside);
        if (target && sources.some((id) => id && RULES_BETWEEN[id][target].length > 0))
          touched.add(beside);
      }
    }
    return touched;
  }

  #worthNow(chain: Chain): Worth {
    const worth = this.#worths.get(chain) ?? this.#worth(chain, (id) => this.#flows[id]);
    this.#worths.set(chain, worth);
    return worth;
  }

  #worth({ workshop, makers }: Chain, flows: Flows): Worth {
    const worth: Worth = { value: 0, supplies: new Map() };
    const made = makers.map((id) => flows(id).units);
    if (!workshop || flows(workshop).plots === 0) {
      makers.forEach((id, index) => this.#sell(worth, id, at(made, index), at(made, index)));
      if (workshop) this.#sell(worth, workshop, [], []);
      return worth;
    }
    const { inputs, days } = THINGS[workshop];
    const { plots, units } = flows(workshop);
    const wants = inputs.map(([, count]) => (count * plots) / days);
    const busy = units.map((_, day) => {
      // The last loads of the year would not be done in time.
      const isLate =
        this.#ground.day + day + days > yearDays(PLACE) && this.#ground.day <= yearDays(PLACE);
      if (isLate && this.#lens.sees !== 'yields') return 0;
      return wants.reduce(
        (share, want, index) => Math.min(share, at(at(made, index), day) / want),
        1,
      );
    });
    makers.forEach((id, index) => {
      const spare = at(made, index).map((count, day) => count - at(busy, day) * at(wants, index));
      this.#sell(worth, id, at(made, index), spare);
    });
    const output = units.map((count, day) => count * at(busy, day));
    const { batches, daysLeft } = this.#farm.workshops.get(workshop);
    const underWay = Array<number>(days)
      .fill(0)
      .with(Math.min(days, Math.max(1, daysLeft)) - 1, batches * THINGS[workshop].quantity);
    this.#sell(worth, workshop, [...underWay, ...output], output);
    return worth;
  }

  /** Orders draw on all that is `made`, and the market gets what is `spare`. */
  #sell(worth: Worth, id: ThingId, made: number[], spare: number[]): void {
    const good = THINGS[id].product;
    if (!good) return;
    const { prices, depth } = this.#market(good);
    spare.forEach((count, day) => {
      if (count <= 0) return;
      const crowding = 1 + count / depth;
      worth.value += (at(prices, day) * settledDemand(crowding) * count) / crowding;
    });
    let stock = this.#farm.barn.count(good);
    for (const { good: wanted, number, quantity, reward, lastDay } of this.#orders) {
      if (wanted !== good) continue;
      const supply =
        stock + sum(made.slice(0, Math.min(this.#lens.days, lastDay - this.#ground.day)));
      const premium = toCents(reward) - at(prices, 0) * quantity * FORGONE;
      const share = supply / quantity;
      worth.supplies.set(number, supply);
      worth.value +=
        premium * (share >= 1 ? 1 : (this.#lens.hope ?? 0) * share * Math.max(0, share));
      if (share >= 1) stock -= quantity;
    }
  }

  #market(good: GoodId): { prices: Cents[]; depth: number } {
    let market = this.#markets.get(good);
    if (market) return market;
    const depth = depthAt(PLACE, this.#farm.level, good) * timesOf(this.#ground, 'depth');
    market = { prices: this.almanac.pricesOf(good), depth };
    this.#markets.set(good, market);
    return market;
  }
}

function pour(flow: Flow, { units }: Stream, sign: number): Flow {
  flow.plots += sign;
  for (let day = 0; day < units.length; day++)
    flow.units[day] = at(flow.units, day) + sign * at(units, day);
  return flow;
}
