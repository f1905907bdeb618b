// The farm's view as the scene wants it.
import { columnOf, plotName, rowOf } from '#shared/farm/grid';
import type { FarmView } from '#shared/farm/views';
import { at } from '#shared/lists';
import type { FarmTexts } from '../facts';
import type { Farmstead, Place, Plot, YardPlace } from '../scene/state';
import { plotAddress, plotFacts, plotTitle } from './plotFacts';
import { plotsOnShow } from './plots';

/** A crop shows how long it has left for this many days. */
const WARNING_DAYS = 3;

export function farmsteadOf(view: FarmView, f: FarmTexts): Farmstead {
  return {
    season: view.rules === 'classic' ? 'summer' : view.season,
    weather: view.homestead?.forecast[0],
    plots: plotsOnShow(view).map((plot) => plotOf(view, plot, f)),
    yard: yardOf(view, f),
  };
}

function plotOf(view: FarmView, plot: number, f: FarmTexts): Plot {
  const { soil, wild, thing } = at(view.plots, plot);
  const facts = plotFacts(view, plot, f).map(({ text }) => text);
  return {
    id: plotName(plot),
    name: [`${plotAddress(view, plot, f)}: ${plotTitle(view, plot, f)}.`, ...facts].join(' '),
    x: columnOf(plot),
    y: rowOf(plot),
    soil,
    isForSale: wild,
    thing: thing?.id,
    growth: thing?.stage,
    count: view.homestead ? undefined : thing?.count,
    ...signsOn(view, plot, f),
  };
}

function signsOn(view: FarmView, plot: number, f: FarmTexts): Partial<Place> {
  const { price, thing } = at(view.plots, plot);
  const { homestead, land, day } = view;
  if (!thing)
    return homestead && price && land < homestead.plotLimit ? { tag: f.coins(price) } : {};

  const count = homestead ? undefined : `×${thing.count}`;
  const shop = view.workshops.find(({ id }) => id === thing.id);
  if (shop) {
    const isBusy = shop.batches > 0;
    if (shop.paused) return { isBusy, tag: f.plot.tags.paused };
    return { isBusy, tag: count, bubble: isBusy ? undefined : shop.missing[0] };
  }
  const bubble = thing.freezesOn ? 'alert' : undefined;
  if (thing.ripeIn) return { bubble, tag: f.plot.tags.ripeIn(thing.ripeIn) };
  const left = (thing.lastDay ?? Infinity) - day + 1;
  return { bubble, tag: left <= WARNING_DAYS ? f.plot.tags.left(left) : count };
}

function yardOf(view: FarmView, f: FarmTexts): YardPlace[] {
  const { barn, orders, homestead } = view;
  const place = (thing: YardPlace['thing'], name: string, signs?: Partial<Place>): YardPlace => ({
    id: thing,
    thing,
    name,
    ...signs,
  });
  const stock = barn.capacity ? f.outOf(barn.total, barn.capacity) : f.wholeCoins(barn.total);
  const yard = [
    place('house', f.yard.house, { bubble: homestead?.perkOffer && 'alert' }),
    place('barn', `${f.terms.barn}: ${stock}`, {
      tag: stock,
      bubble: barn.total === barn.capacity ? 'alert' : undefined,
    }),
    place('market', f.yard.market),
  ];
  if (view.rules !== 'classic') {
    const bubble = orders.find(({ whyNot }) => !whyNot)?.good;
    yard.splice(2, 0, place('board', `${f.terms.orders}: ${orders.length}`, { bubble }));
  }
  const visitor = homestead?.happening?.id;
  if (visitor && visitor !== 'frost')
    yard.push(place(visitor, f.homestead.happenings[visitor].title, { bubble: 'alert' }));
  return yard;
}
