// Homestead's part of a farm, as plain data. Nothing in it is changed once it is made.
import type { Counts, ThingId } from '#shared/farm/catalog';
import { FIRST_PLOTS, neighboursOf, PLOTS } from '#shared/farm/grid';
import { CHOICES, type ChoiceId } from '#shared/farm/homestead/happenings';
import { PERKS, type Knack, type PerkId } from '#shared/farm/homestead/perks';
import { PLOT_PRICE, type Soil } from '#shared/farm/homestead/tables';
import { FORECAST_DAYS, type Weather } from '#shared/farm/homestead/weather';
import type { Yield } from '#shared/farm/landViews';
import { sum } from '#shared/lists';
import type { Entry } from '../ledger';
import type { Terms } from '../market';
import { toCents, type Cents } from '../money';
import { happeningOn, perksAfter, soilsOf, weatherOn, type Happening } from './fortune';
import { THINGS } from './things';

/** A plot that the farm owns. */
export interface Plot {
  readonly id?: ThingId;
  /** A crop's day of sowing, and the days of growth that it still needs. */
  readonly sown?: number;
  readonly unripe?: number;
  readonly withered?: true;
}

export interface HomesteadState {
  /** A wild plot is null. */
  readonly plots: readonly (Plot | null)[];
  readonly perks: readonly PerkId[];
  /** Answers to happenings, for as long as they do anything, and today's in any case. */
  readonly choices: readonly { id: ChoiceId; day: number }[];
}

/** The state, with all of the seed's draws that a player can see today. */
export interface Ground extends HomesteadState {
  readonly day: number;
  readonly soils: readonly Soil[];
  /** Today's weather, and the forecast. */
  readonly weather: readonly Weather[];
  /** Until it is answered. */
  readonly happening: Happening | undefined;
  readonly nextPerks: readonly PerkId[];
}

/** A move that has been checked, for the farm to carry out. */
export interface Deal {
  homestead: HomesteadState;
  entries: Entry[];
  goods?: Yield;
}

export const FIRST_HOMESTEAD: HomesteadState = {
  plots: PLOTS.map((plot) => (FIRST_PLOTS.includes(plot) ? {} : null)),
  perks: [],
  choices: [],
};

export function groundOf(seed: string, day: number, state: HomesteadState): Ground {
  return {
    ...stateOf(state),
    day,
    soils: soilsOf(seed),
    weather: Array.from({ length: 1 + FORECAST_DAYS }, (_, ahead) => weatherOn(seed, day + ahead)),
    happening: state.choices.some((made) => made.day === day) ? undefined : happeningOn(seed, day),
    nextPerks: perksAfter(seed, state.perks),
  };
}

export function stateOf({ plots, perks, choices }: HomesteadState): HomesteadState {
  return { plots, perks, choices };
}

/** What stands on a plot. A withered crop is nothing. */
export function standingOn({ plots }: HomesteadState, plot: number): ThingId | undefined {
  return plots[plot]?.withered ? undefined : plots[plot]?.id;
}

export function ownedPlots({ plots }: HomesteadState): number[] {
  return PLOTS.filter((plot) => plots[plot]);
}

export function freePlots(state: HomesteadState): number[] {
  return ownedPlots(state).filter((plot) => !standingOn(state, plot));
}

/** Wild land is for sale where it touches the farm. */
export function isForSale({ plots }: HomesteadState, plot: number): boolean {
  return !plots[plot] && neighboursOf(plot).some((other) => plots[other]);
}

export function countsOf(state: HomesteadState): Counts<ThingId> {
  const counts: Counts<ThingId> = {};
  for (const plot of PLOTS) {
    const id = standingOn(state, plot);
    if (id) counts[id] = (counts[id] ?? 0) + 1;
  }
  return counts;
}

/** The price of one more plot, to a farm that has this many. */
export function plotPrice(owned: number): Cents {
  return toCents(PLOT_PRICE.first + PLOT_PRICE.step * (owned - FIRST_PLOTS.length));
}

/** The land that was bought, and the buildings that are not workshops, at cost. */
export function groundCost(state: HomesteadState): Cents {
  return sum(
    ownedPlots(state).map((plot, before) => {
      const id = standingOn(state, plot);
      const built = id && THINGS[id].kind === 'building' ? toCents(THINGS[id].cost) : 0;
      return built + (before < FIRST_PLOTS.length ? 0 : plotPrice(before));
    }),
  );
}

/** How far the perks, and the choices that are in force on a day, have turned a knack. */
export function knackOf(ground: Ground, knack: Knack, day = ground.day): number {
  let total = 0;
  for (const id of ground.perks) if (PERKS[id].knack === knack) total += PERKS[id].amount;
  for (const made of ground.choices) {
    const { boost } = CHOICES[made.id];
    if (boost?.knack === knack && day < made.day + boost.days) total += boost.amount;
  }
  return total;
}

/** A percentage knack as a multiplier. */
export function timesOf(ground: Ground, knack: Knack, day = ground.day): number {
  return 1 + knackOf(ground, knack, day) / 100;
}

export function termsOf(ground: Ground | undefined): Terms {
  return ground
    ? { price: timesOf(ground, 'prices'), depth: timesOf(ground, 'depth') }
    : { price: 1, depth: 1 };
}
