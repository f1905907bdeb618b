import { neighboursOf, PLOTS } from '#shared/farm/grid';
import type { ThingView } from '#shared/farm/landViews';
import type { FarmView } from '#shared/farm/views';
import { at } from '#shared/lists';

/** A withered crop is only a picture: its plot is free. */
export function thingOn({ plots }: FarmView, plot: number): ThingView | undefined {
  const { thing } = at(plots, plot);
  return thing?.stage === 'withered' ? undefined : thing;
}

export const freePlots = (view: FarmView): number[] =>
  PLOTS.filter((plot) => !at(view.plots, plot).wild && !thingOn(view, plot));

/** The farm's own plots, and the wild ones with a signpost. The rest is woodland. */
export function plotsOnShow({ plots, improvements }: FarmView): number[] {
  const isOwn = (plot: number): boolean => !at(plots, plot).wild;
  return PLOTS.filter(
    (plot) =>
      isOwn(plot) ||
      at(plots, plot).price !== undefined ||
      (improvements.length > 0 && neighboursOf(plot).some(isOwn)),
  );
}
