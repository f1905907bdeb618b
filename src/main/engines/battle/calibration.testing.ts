import { setupOf } from '#shared/battle/figures';
import { Random } from '../random';
import { estimateChances } from './chance';
import { drawRaces, playBattle } from './seeded';

/**
 * Rates one position of each of many battles, so that the outcomes are independent, and gives the
 * favourite's rated chance with whether it went on to win.
 */
export function ratedFavourites(battles: number): { chance: number; won: boolean }[] {
  return Array.from({ length: battles }, (_, n) => {
    const seed = `calibration-${n}`;
    const log = playBattle(setupOf(drawRaces(seed)), seed);
    // Chosen without regard to the battle's length, which would hint at its outcome.
    const position = Math.min(new Random(seed, 'position').below(100), log.moves.length);
    const light = estimateChances({ log, positions: [position] })[0]?.light ?? NaN;
    return {
      chance: Math.max(light, 1 - light),
      won: log.winner === (light > 0.5 ? 'light' : 'dark'),
    };
  });
}
