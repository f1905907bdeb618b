import { writeFileSync } from 'node:fs';
import { farmView, GameManager, planDay, planHomesteadDay } from '#engines/farm/index';
import { farmFormat } from '#files/farm/format';
import { toFileText } from '#files/format';

/** The planner's farm on the first morning, from `day` on, of which `isWanted(view)` holds. */
export function plannersFarm(rules, day, isWanted = undefined) {
  const game = GameManager.start({ rules, start: 'valley', seed: 'harvest' });
  while (game.farm.day < day || (isWanted && !isWanted(farmView(game)))) {
    finishDay(game);
    game.play({ type: 'next', days: 1 });
  }
  return game;
}

/** Makes the planner's moves of today. */
export function finishDay(game) {
  (game.farm.ground ? planHomesteadDay : planDay)(game);
  return game;
}

export function saveFarm(path, game) {
  writeFileSync(path, toFileText(farmFormat, game.farm.toState()).value);
  return path;
}
