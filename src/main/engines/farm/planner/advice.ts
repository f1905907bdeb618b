// The planner's day, retold as a short list that a player can follow from the top.
import { WORKSHOPS } from '#shared/farm/catalog';
import type { ActionId, Command } from '#shared/farm/commands';
import type { Advice } from '#shared/farm/play';
import { Forecast, outlookOf, paybackDays } from '../forecast';
import { GameManager } from '../gameManager';
import { adviseHomestead } from '../homestead/planner';
import { toCents, toCoins, type Cents } from '../money';
import { moveOf } from '../moves';
import type { Sight } from '../sight';
import type { FarmState } from '../state';
import { planDay } from './planner';
import { makeEndsMeet } from './thrift';

/** Money and land are freed before they are spent, so joined moves can be made in this order. */
// prettier-ignore
const MOVE_ORDER: ActionId[] = ['deliver', 'sell', 'remove', 'improve', 'enlarge', 'build', 'buy', 'plant'];

/** A purchase's figures are those that the shop will show for it when its turn comes. */
export function advise(state: FarmState): Advice[] {
  if (state.homestead) return adviseHomestead(state);
  const morning = new GameManager(state).farm;
  const steps = joinSteps(planDay(new GameManager(state)));
  const game = new GameManager(state);
  const advice = steps
    .sort((a, b) => rankOf(morning, a) - rankOf(morning, b))
    .flatMap(({ command, reason }): Advice[] => {
      const told = {
        ...moveOf(game.farm, command),
        reason: reason.type === 'profit' ? profitOf(game.farm, morning, command) : reason,
      };
      return game.play(command).ok ? [told] : [];
    });
  advice.push(...makeEndsMeet(game));
  const daily = toCoins(new Forecast(game.farm).daily);
  return [...advice, { command: { type: 'next', days: 1 }, reason: { type: 'wait', daily } }];
}

/** A workshop that owes most of its gain to today's other purchases comes after them. */
function rankOf(morning: Sight, { command, reason }: Advice): number {
  const needsSupply =
    command.type === 'build' &&
    reason.type === 'profit' &&
    prospectOf(morning, command).daily < toCents(reason.daily) / 2;
  return needsSupply ? MOVE_ORDER.length : MOVE_ORDER.indexOf(command.type);
}

function profitOf(farm: Sight, morning: Sight, command: Command): Advice['reason'] {
  const { cost, daily } = prospectOf(farm, command);
  return {
    type: 'profit',
    cost: toCoins(cost),
    daily: toCoins(daily),
    paybackDays: paybackDays(cost, daily),
    later: toCoins(daily) !== toCoins(prospectOf(morning, command).daily),
  };
}

function prospectOf(farm: Sight, command: Command): { cost: Cents; daily: Cents } {
  const forecast = outlookOf(farm);
  if (command.type === 'build') {
    const { id } = command;
    return { cost: toCents(WORKSHOPS[id].cost), daily: forecast.gainFromWorkshop(id) };
  }
  const producer = farm.content.producers.find(
    ({ name }) => 'id' in command && name === command.id,
  );
  if (!producer) throw new Error(`Not a purchase: ${command.type}`);
  const count = countOf(command);
  return { cost: producer.cost * count, daily: forecast.gainFrom(producer, count) };
}

/** The planner takes small steps. These are joined into one move for each item. */
function joinSteps(steps: Advice[]): Advice[] {
  const moves = new Map<string | number, Advice>();
  for (const step of steps) {
    const { command } = step;
    const key = 'count' in command ? `${command.type} ${command.id}` : moves.size;
    const earlier = moves.get(key);
    moves.set(key, earlier ? joined(earlier, step) : step);
  }
  return [...moves.values()];
}

function joined(first: Advice, second: Advice): Advice {
  const [a, b] = [first.reason, second.reason];
  const command = { ...first.command, count: countOf(first.command) + countOf(second.command) };
  const bothLose = a.type === 'loss' && b.type === 'loss';
  return { command, reason: bothLose ? { ...a, daily: a.daily + b.daily } : a };
}

function countOf(command: Command): number {
  return ('count' in command && command.count) || 0;
}
