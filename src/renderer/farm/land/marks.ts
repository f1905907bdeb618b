// What is laid over the land while the player decides.
import { plotName } from '#shared/farm/grid';
import type { Placement, PlotChange, Preview, ThingView } from '#shared/farm/landViews';
import type { FarmView } from '#shared/farm/views';
import { at, sum } from '#shared/lists';
import { toneOf, type FarmTexts } from '../facts';
import type { Mark } from '../scene/state';
import { plotsOnShow, thingOn } from './plots';

export interface Deciding {
  selected: number[];
  /** With something in hand. */
  hasRoom?: (plot: number) => boolean;
  spots?: Placement[];
  best?: number;
  preview?: Preview;
}

/** What the place itself gives. Perks and the weather are the same everywhere. */
const bonusOf = (thing?: ThingView): number =>
  sum(
    (thing?.factors ?? [])
      .filter(({ cause }) => cause === 'soil' || cause === 'neighbour')
      .map(({ percent }) => percent),
  );

/** A newcomer's whole bonus, or how much a neighbour's changes. */
function percentOf({ plot, thing }: PlotChange, view: FarmView): number {
  const before = thingOn(view, plot);
  return bonusOf(thing) - (before?.id === thing?.id ? bonusOf(before) : 0);
}

export const wouldFreeze = ({ changes }: Preview): boolean =>
  changes[0]?.thing?.freezesOn !== undefined;

/** The bonus that it would have there, and all that it would give its neighbours. */
export const meritOf = ({ changes }: Preview, view: FarmView): number =>
  sum(changes.map((change) => percentOf(change, view)));

export function marksOf(view: FarmView, deciding: Deciding, f: FarmTexts): Record<string, Mark> {
  const { selected, hasRoom, spots, best, preview } = deciding;
  const effectOf = (percent: number): Mark['effect'] =>
    percent === 0
      ? undefined
      : { text: f.homestead.percent(percent), tone: toneOf(percent) ?? 'plain' };

  function markOn(plot: number): Mark {
    const spot = spots?.find((each) => each.plot === plot);
    const change = preview?.changes.find((each) => each.plot === plot);
    const isFree = !thingOn(view, plot);
    const mark = {
      isSelected: selected.includes(plot),
      isBest: plot === best,
      isDimmed: spot ? spot.changes.length === 0 : isFree && hasRoom?.(plot) === false,
    };
    const isOffered = spot && (!spot.whyNot || !at(view.plots, plot).wild);
    if (isOffered && wouldFreeze(spot))
      return { ...mark, effect: { text: f.homestead.weathers.frost, tone: 'bad' } };
    if (change) {
      const { id, stage } = change.thing ?? {};
      const isNew = stage !== 'withered' && id !== thingOn(view, plot)?.id;
      return {
        ...mark,
        ghost: isNew ? id : undefined,
        effect: effectOf(percentOf(change, view)),
      };
    }
    return { ...mark, effect: isOffered ? effectOf(meritOf(spot, view)) : undefined };
  }

  return Object.fromEntries(plotsOnShow(view).map((plot) => [plotName(plot), markOn(plot)]));
}
