import { writeFileSync } from 'node:fs';
import { GameManager, planDay } from '#engines/farm/index';
import { farmFormat } from '#files/farm/format';
import { toFileText } from '#files/format';

/** Saves the planner's farm with its moves made on `day`. */
export function savePlannersFarm(path, day) {
  const game = GameManager.start({ rules: 'seasons', start: 'valley', seed: 'harvest' });
  while (game.farm.day < day) {
    planDay(game);
    game.play({ type: 'next', days: 1 });
  }
  planDay(game);
  writeFileSync(path, toFileText(farmFormat, game.farm.toState()).value);
  return path;
}
