// The planner at play: a day's moves as advice, and a whole year of them as par.
import { YEAR_DAYS } from '#shared/farm/calendar';
import type { Setup } from '#shared/farm/catalog';
import type { Advice } from '#shared/farm/play';
import { Forecast } from '../forecast';
import { GameManager } from '../gameManager';
import { toCoins } from '../money';
import { ALL_MEANS, nextInvestment, type Means } from './investing';
import { nextDelivery, sales } from './trading';
import type { FarmState } from '../state';

/** Enough to fill the largest farm from bare land. */
const MAX_STEPS = 150;

/** Money and land are freed before they are spent, so merged moves can be made in this order. */
const MOVE_ORDER = ['deliver', 'sell', 'remove', 'improve', 'enlarge', 'build', 'buy', 'plant'];

/** Makes the planner's moves for today, short of passing the day, and gives them. */
export function planDay(game: GameManager, means: Means = ALL_MEANS): Advice[] {
  const made: Advice[] = [];
  const follow = (advice: Advice | undefined): boolean =>
    advice !== undefined && game.play(advice.command).ok && made.push(advice) > 0;
  while (follow(nextDelivery(game.farm)));
  sales(game.farm).forEach(follow);
  for (let step = 0; step < MAX_STEPS && follow(nextInvestment(game.farm, means)); step++);
  return made;
}

/** What the planner would do today, with its small steps joined into one move for each item. */
export function advise(state: FarmState): Advice[] {
  const game = new GameManager(state);
  const moves = new Map<string | number, Advice>();
  for (const step of planDay(game)) {
    const { command } = step;
    const key = 'count' in command ? `${command.type} ${command.id}` : moves.size;
    const earlier = moves.get(key);
    moves.set(key, earlier ? joined(earlier, step) : step);
  }
  const rank = ({ command }: Advice): number => MOVE_ORDER.indexOf(command.type);
  const daily = toCoins(new Forecast(game.farm).daily);
  return [
    ...[...moves.values()].sort((a, b) => rank(a) - rank(b)),
    { command: { type: 'next', days: 1 }, reason: { type: 'wait', daily } },
  ];
}

function joined(first: Advice, second: Advice): Advice {
  const [a, b] = [first.reason, second.reason];
  const countOf = ({ command }: Advice): number => ('count' in command && command.count) || 0;
  const command = { ...first.command, count: countOf(first) + countOf(second) };
  if (a.type === 'profit' && b.type === 'profit') {
    return { command, reason: { ...a, cost: a.cost + b.cost, daily: a.daily + b.daily } };
  }
  const bothLose = a.type === 'loss' && b.type === 'loss';
  return { command, reason: bothLose ? { ...a, daily: a.daily + b.daily } : a };
}

/** The planner's net worth in coins at the end of each day of the first year. */
export function par(setup: Setup): number[] {
  const game = GameManager.start(setup);
  for (let day = 1; day <= YEAR_DAYS; day++) {
    planDay(game);
    game.play({ type: 'next', days: 1 });
  }
  return game.farm.ledger.days.map(({ worth }) => toCoins(worth));
}
