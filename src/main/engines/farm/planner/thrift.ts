import type { Advice } from '#shared/farm/play';
import { GameManager } from '../gameManager';

/** Removes what costs most to keep until the day can be paid for, and gives those moves. */
export function makeEndsMeet(game: GameManager): Advice[] {
  const made: Advice[] = [];
  for (;;) {
    const day = new GameManager(game.farm.toState()).play({ type: 'next', days: 1 });
    const [dearest] = game.farm.holdings.map(([kind]) => kind).sort((a, b) => b.upkeep - a.upkeep);
    if (day.ok || day.refusal.code !== 'farm.cannotPayDay' || !dearest) return made;
    const { short } = day.refusal.details;
    const needed = Math.ceil((100 * short) / (dearest.upkeep + dearest.refund));
    const command = {
      type: 'remove',
      id: dearest.name,
      count: Math.min(needed, game.farm.count(dearest)),
    } as const;
    game.play(command);
    made.push({ command, reason: { type: 'upkeep', short } });
  }
}
