// Homestead's engine, on each morning of the planner's year. The window's share is in `play.bench.ts`.
import { advise, farmView, GameManager, optionsFor, par, passNight } from '#engines/farm/index';
import { planHomesteadDay, spotsFor } from '#engines/farm/index';
import { yearDays } from '#shared/farm/calendar';
import type { Setup } from '#shared/farm/catalog';
import { at } from '#shared/lists';
import { medianMs, percentile, report } from './report';

const SETUP: Setup = { rules: 'homestead', start: 'valley', seed: 'bench' };
const TRIES = 3;

const game = GameManager.start(SETUP);
const mornings = Array.from({ length: yearDays(SETUP) }, () => {
  const morning = new GameManager(game.farm.toState());
  planHomesteadDay(game);
  passNight(game);
  return morning;
});

/** The time on the slowest morning, each being the median of a few tries. */
function slowestMs(task: (morning: GameManager) => unknown): number {
  const times = mornings.map((morning) => {
    const tries = Array.from({ length: TRIES }, () => {
      const started = performance.now();
      task(morning);
      return performance.now() - started;
    });
    return percentile(tries, 0.5);
  });
  return Math.max(...times);
}

const full = at(mornings, mornings.length - 1);
report('The view of a full farm', await medianMs(() => farmView(full)), 'ms', { atMost: 16 });
report('Its size', JSON.stringify(farmView(full)).length / 1000, 'kB');
report(
  'The view on the slowest morning',
  slowestMs((morning) => farmView(morning)),
  'ms',
);
report(
  'All that could go on a plot',
  slowestMs(({ farm }) =>
    optionsFor(
      farm,
      farm.ground?.plots.findIndex((plot) => plot && (!plot.id || plot.withered)) ?? 0,
    ),
  ),
  'ms',
);
report(
  'Every plot for one thing',
  slowestMs(({ farm }) => spotsFor(farm, 'chicken')),
  'ms',
);
report(
  'Advice',
  slowestMs(({ farm }) => advise(farm.toState())),
  'ms',
  { atMost: 200 },
);
report('A year’s par', await medianMs(() => par(SETUP), 3), 'ms', { atMost: 2000 });
