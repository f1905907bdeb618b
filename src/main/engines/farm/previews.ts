// What a move would do. It is played on a copy of the farm, so a preview cannot differ from the move.
import { MAX_COINS } from '#shared/farm/limits';
import type { ThingId } from '#shared/farm/catalog';
import type { Command } from '#shared/farm/commands';
import { PLOTS } from '#shared/farm/grid';
import type { Placement, PlotChange, PlotView, Preview } from '#shared/farm/landViews';
import { at } from '#shared/lists';
import { Farm } from './farm';
import { Projection } from './homestead/projection';
import { ONE_DAY } from './homestead/almanac';
import { toCents, toCoins } from './money';
import { makeMove } from './moves';
import { plotViews } from './plotViews';
import { whyNot } from './shopView';
import { netWorth } from './worth';

/** Works out once what every preview of one farm needs. */
function previewer(farm: Farm): (command: Command) => Preview {
  const [state, views, worth, { ground }] = [farm.toState(), plotViews(farm), netWorth(farm), farm];
  const outlook = ground && {
    ahead: new Projection(farm, ground),
    day: new Projection(farm, ground, ONE_DAY),
  };
  return (command) => {
    const nothing = { command, cost: 0, changes: [] };
    if (command.type === 'next' || command.type === 'skip' || command.type === 'undo')
      return nothing;
    let [copy, lent] = [new Farm(state), 0];
    const refusal = whyNot(makeMove(copy, command));
    if (refusal) {
      if (refusal.code !== 'farm.short') return { ...nothing, whyNot: refusal };
      lent = Math.min(toCents(refusal.details.money ?? 0), toCents(MAX_COINS) - state.money);
      copy = new Farm({ ...state, money: state.money + lent });
      if (!makeMove(copy, command).ok) return { ...nothing, whyNot: refusal };
    }
    const changes = changesBetween(views, plotViews(copy), 'plots' in command ? command.plots : []);
    const cost = toCoins(state.money + lent - copy.cents);
    if (!outlook || !copy.ground) return { command, whyNot: refusal, cost, changes };
    const changed = PLOTS.filter((plot) => copy.ground?.plots[plot] !== ground.plots[plot]);
    const { gain, catches } = outlook.ahead.gainFrom(copy.ground, changed);
    return {
      ...{ command, whyNot: refusal, cost, changes, catches },
      daily: toCoins(outlook.day.gainFrom(copy.ground, changed).gain),
      gain: Math.round(toCoins(gain + netWorth(copy) - lent - worth)),
    };
  };
}

function changesBetween(before: PlotView[], after: PlotView[], first: number[]): PlotChange[] {
  const gist = ({ wild, thing }: PlotView): string =>
    [
      wild,
      thing?.id,
      thing?.count,
      thing?.stage,
      thing?.percent,
      thing?.upkeep,
      thing?.lastDay,
    ].join();
  const others = PLOTS.filter((plot) => gist(at(before, plot)) !== gist(at(after, plot)));
  return [...new Set([...first, ...others])].map((plot) => ({
    plot,
    before: at(before, plot).thing?.usual?.count ?? 0,
    after: at(after, plot).thing?.usual?.count ?? 0,
    thing: at(after, plot).thing,
  }));
}

export function preview(farm: Farm, command: Command): Preview {
  return previewer(farm)(command);
}

function placements(farm: Farm, pairs: [ThingId, number][]): Placement[] {
  const tryOut = previewer(farm);
  const tried = pairs.map(([id, plot]) => ({
    id,
    plot,
    ...tryOut({ type: 'place', id, plots: [plot] }),
  }));
  const isShown = ({ changes }: Placement): number => Number(changes.length > 0);
  return tried.sort(
    (a, b) => isShown(b) - isShown(a) || (b.gain ?? 0) - (a.gain ?? 0) || a.cost - b.cost,
  );
}

export function optionsFor(farm: Farm, plot: number): Placement[] {
  const all = placements(
    farm,
    farm.content.items.thing.map((id) => [id, plot]),
  );
  return all.filter(
    (option) => !['farm.locked', 'farm.seasonsOnly'].includes(option.whyNot?.code ?? ''),
  );
}

export function spotsFor(farm: Farm, id: ThingId): Placement[] {
  const open = plotViews(farm).flatMap(({ wild, price, thing }, plot): [ThingId, number][] =>
    (wild ? price !== undefined : !thing || thing.stage === 'withered') ? [[id, plot]] : [],
  );
  return placements(farm, open);
}
