// The planner at play: a day's moves, and a whole year of them as par.
import { yearDays } from '#shared/farm/calendar';
import type { Setup } from '#shared/farm/catalog';
import type { Advice } from '#shared/farm/play';
import { GameManager } from '../gameManager';
import { planHomesteadDay } from '../homestead/planner';
import { toCoins } from '../money';
import { nextInvestment, type Means } from './investing';
import { makeEndsMeet } from './thrift';
import { nextDelivery, sales } from './trading';

/** Enough to fill the largest farm from bare land. */
const MAX_STEPS = 150;

/** Makes the planner's moves for today, short of passing the day, and gives them. */
export function planDay(game: GameManager, means: Means = game.farm.content): Advice[] {
  const made: Advice[] = [];
  const follow = (advice: Advice | undefined): boolean =>
    advice !== undefined && game.play(advice.command).ok && made.push(advice) > 0;
  while (follow(nextDelivery(game.farm)));
  sales(game.farm).forEach(follow);
  for (let step = 0; step < MAX_STEPS && follow(nextInvestment(game.farm, means)); step++);
  return made;
}

/** Passes one day, after cutting the upkeep if it cannot be paid. */
export function passNight(game: GameManager): void {
  if (game.play({ type: 'next', days: 1 }).ok) return;
  makeEndsMeet(game);
  game.play({ type: 'next', days: 1 });
}

/** The planner's net worth in coins at the end of each day of the first year. */
export function par(setup: Setup): number[] {
  const game = GameManager.start(setup);
  for (let day = 1; day <= yearDays(setup); day++) {
    if (game.farm.ground) planHomesteadDay(game);
    else planDay(game);
    passNight(game);
  }
  return game.farm.ledger.days.map(({ worth }) => toCoins(worth));
}
