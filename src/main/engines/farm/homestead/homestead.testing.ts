import { PLOT_NAMES, PLOTS } from '#shared/farm/grid';
import { GameManager } from '../gameManager';
import { legalMoves } from '../legal';
import { plotViews } from '../plotViews';
import { startingState } from '../state';
import { happeningOn, soilsOf, weatherOn } from './fortune';

export const SETUP = { rules: 'homestead', start: 'valley', seed: 'test' };
export const plot = (name) => PLOT_NAMES.indexOf(name);
export const plots = (names) => names.split(' ').map(plot);
export const place = (id, names) => ({ type: 'place', id, plots: plots(names) });
export const on = (game, name) => plotViews(game.farm)[plot(name)].thing;

/** A rich farm at the top level that owns all the land and sells nothing by itself. */
export function homestead({
  money = 100_000,
  sales = 1e6,
  seed = 'test',
  perks = [],
  ...rest
} = {}) {
  const state = startingState({ ...SETUP, seed });
  const land = { plots: PLOTS.map(() => ({})), perks, choices: [] };
  // Every milestone is credited, so that no reward blurs a sum.
  const { milestones } = GameManager.start(SETUP).farm.content;
  const standing = { prices: {} };
  return new GameManager({
    ...state,
    money: money * 100,
    sales: sales * 100,
    homestead: land,
    milestones,
    standing,
    ...rest,
  });
}

function seedWhere(holds) {
  for (let index = 0; ; index++) if (holds(`test-${index}`)) return `test-${index}`;
}

/** A seed with this weather from `day` on. */
export const seedWithWeather = (day, ...weathers) =>
  seedWhere((seed) => weathers.every((weather, ahead) => weatherOn(seed, day + ahead) === weather));
export const seedWithSoil = (name, soil) => seedWhere((seed) => soilsOf(seed)[plot(name)] === soil);
export const seedWithHappening = (day, id) =>
  seedWhere((seed) => happeningOn(seed, day)?.id === id);

/** A kind of move first, or placements would crowd out all the others. */
export function anyMove(game, random) {
  const moves = legalMoves(game.farm);
  const type = random.pick([...new Set(moves.map((move) => move.type)), 'next', 'place', 'place']);
  const alike = moves.filter((move) => move.type === type);
  return random.pick(alike.length > 0 ? alike : moves);
}
