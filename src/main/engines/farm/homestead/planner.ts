// Homestead's planner: par, and advice. It is given a `Sight`, so it knows only what a player can see.
import { seasonDays } from '#shared/farm/calendar';
import type { ThingId } from '#shared/farm/catalog';
import type { Command } from '#shared/farm/commands';
import { HAPPENINGS } from '#shared/farm/homestead/happenings';
import type { Advice } from '#shared/farm/play';
import { at } from '#shared/lists';
import { checkBarn } from '../checks';
import { GameManager } from '../gameManager';
import { toCoins } from '../money';
import { moveOf } from '../moves';
import { makeEndsMeet } from '../planner/thrift';
import { nextDelivery } from '../planner/trading';
import { preview } from '../previews';
import { orderedLots, unitsIn } from '../selling';
import type { Sight } from '../sight';
import type { FarmState } from '../state';
import { ONE_DAY, type Lens } from './almanac';
import { perkOffer } from './choosing';
import type { Ground } from './ground';
import { lensOf, Projection } from './projection';
import { bestSiting } from './siting';
import { PLACE, THING_IDS } from './things';
import { worthOfChoice, worthOfPerk } from './weighing';

/** Enough to fill the whole land anew. */
const MAX_STEPS = 60;
/** What a coin tomorrow is worth today to a farm that still has land to buy. */
const PATIENCE = 0.95;

/** See `Lens`. */
const HOPE = 0.7;

/** The balance bots take something away from the planner's. */
export interface Style {
  things: readonly ThingId[];
  sees: Lens['sees'];
  /** Where a purchase really goes. */
  plotFor(farm: Sight, id: ThingId, planned: number): number;
}

export const PLANNER: Style = { things: THING_IDS, sees: 'ahead', plotFor: (_, __, plot) => plot };

/** Makes the planner's moves for today, short of passing the day, and gives them. */
export function planHomesteadDay(game: GameManager, style = PLANNER, steps = MAX_STEPS): Advice[] {
  const made: Advice[] = [];
  function follow(advice: Advice | undefined): boolean {
    if (!advice) return false;
    const move = moveOf(game.farm, advice.command);
    return game.play(advice.command).ok && made.push({ ...advice, ...move }) > 0;
  }
  for (let step = 0; step < steps; step++) {
    const { farm } = game;
    const { ground } = farm;
    if (!ground) break;
    const usual = lensOf(farm);
    const lens = {
      ...usual,
      sees: style.sees,
      hope: HOPE,
      patience: ground.plots.includes(null) && usual.days > seasonDays(PLACE) ? PATIENCE : 1,
    };
    if (
      follow(answer(farm, ground, lens) ?? nextDelivery(farm) ?? perk(farm, ground) ?? barn(farm))
    )
      continue;
    const siting = bestSiting(farm, ground, lens, style.things);
    if (!siting) break;
    const { id, plot, replaces, outlay, gain } = siting;
    if (replaces)
      follow({
        command: { type: 'vacate', plots: [plot] },
        reason: { type: 'makeWay', better: id },
      });
    const command: Command = { type: 'place', id, plots: [style.plotFor(farm, id, plot)] };
    const reason = {
      type: 'plot',
      cost: toCoins(outlay),
      gain: toCoins(gain),
      catches: [] as number[],
    } as const;
    if (!follow({ command, reason })) break;
  }
  return made;
}

function answer(farm: Sight, ground: Ground, lens: Lens): Advice | undefined {
  if (!ground.happening) return undefined;
  const { choices } = HAPPENINGS[ground.happening.id];
  const worths = choices.map((_, index) => worthOfChoice(farm, ground, lens, index + 1));
  const top = Math.max(...worths);
  const gain = Math.round(toCoins(top - at(worths, worths.length - 1)));
  return {
    command: { type: 'choose', option: worths.lastIndexOf(top) + 1 },
    reason: { type: 'choose', gain },
  };
}

function perk(farm: Sight, ground: Ground): Advice | undefined {
  const among = perkOffer(farm);
  if (!among) return undefined;
  const worths = among.map((id) => worthOfPerk(farm, ground, id));
  const top = Math.max(...worths);
  const reason = { type: 'perk', gain: Math.round(toCoins(top)), among } as const;
  return { command: { type: 'perk', option: worths.indexOf(top) + 1 }, reason };
}

function barn(farm: Sight): Advice | undefined {
  const cost = checkBarn(farm);
  const { capacity, total } = farm.barn;
  const needed = unitsIn([...farm.workshops.needs, ...orderedLots(farm)]);
  if (!cost.ok || total < capacity || needed <= capacity) return undefined;
  return {
    command: { type: 'enlarge' },
    reason: { type: 'barn', cost: toCoins(cost.value), needed, capacity },
  };
}

/** More would be slow to work out, and too long to follow. */
const ADVISED_STEPS = 6;

/** A purchase's figures are those that its preview will show when its turn comes. */
export function adviseHomestead(state: FarmState): Advice[] {
  const steps = planHomesteadDay(new GameManager(state), PLANNER, ADVISED_STEPS);
  const game = new GameManager(state);
  const advice = steps.map((step): Advice => {
    const { cost, gain = 0, catches = [] } = preview(game.farm, step.command);
    game.play(step.command);
    return step.reason.type === 'plot'
      ? { ...step, reason: { type: 'plot', cost, gain, catches } }
      : step;
  });
  if (steps.length >= ADVISED_STEPS) return advice;
  advice.push(...makeEndsMeet(game));
  const { farm } = game;
  const daily = farm.ground ? toCoins(new Projection(farm, farm.ground, ONE_DAY).total) : 0;
  return [...advice, { command: { type: 'next', days: 1 }, reason: { type: 'wait', daily } }];
}
