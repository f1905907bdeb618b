// A plot, and what a move would do to it, in words.
import { plotName } from '#shared/farm/grid';
import type { Factor, Preview, ThingView } from '#shared/farm/landViews';
import type { FarmView } from '#shared/farm/views';
import { at } from '#shared/lists';
import type { PictureId } from '../../art/farm/pictures';
import { fact, those, toneOf, type Fact, type FarmTexts } from '../facts';
import { thingOn } from './plots';

export function plotTitle(view: FarmView, plot: number, f: FarmTexts): string {
  const thing = thingOn(view, plot);
  if (thing) return view.homestead ? f.names[thing.id] : f.lot(thing.id, thing.count);
  return at(view.plots, plot).wild ? f.plot.wild : f.plot.free;
}

/** "C1", and in Homestead its soil. */
export function plotAddress(view: FarmView, plot: number, f: FarmTexts): string {
  const soil = f.homestead.soils[at(view.plots, plot).soil];
  return view.homestead ? `${plotName(plot)} · ${soil}` : plotName(plot);
}

export function plotFacts(view: FarmView, plot: number, f: FarmTexts): Fact[] {
  const { price, wild, thing } = at(view.plots, plot);
  if (thing?.stage === 'withered') return [fact(thing.id, f.plot.withered(thing.id))];
  if (thing) return thingFacts(thing, view, f);
  if (!wild) return [];
  if (price === undefined || !view.homestead) return [fact('land', f.plot.improve)];
  const { plotLimit } = view.homestead;
  return view.land < plotLimit
    ? [fact('coin', f.plot.forSale(price))]
    : [fact('lock', f.refusals['farm.plotLimit']({ limit: plotLimit }))];
}

function thingFacts(thing: ThingView, view: FarmView, f: FarmTexts): Fact[] {
  const { id, kind, usual, tonight, ripeIn, lastDay, freezesOn } = thing;
  const card = view.homestead?.cards.find((each) => each.id === id);
  return those(
    usual && fact(usual.good, kind === 'workshop' ? f.plot.batch(usual) : f.plot.daily(usual)),
    kind === 'animal' && !tonight && fact(view.season, f.plot.resting, 'bad'),
    freezesOn && fact('frost', f.plot.freezes(freezesOn - view.day), 'bad'),
    ripeIn && fact('sun', f.plot.ripeIn(ripeIn)),
    lastDay && fact('autumn', f.plot.lasts(lastDay - view.day)),
    ...(kind === 'building' && card ? card.affects : []).map((rule) =>
      fact(id, f.homestead.neighbours[rule]),
    ),
  );
}

function pictureOf(factor: Factor): PictureId {
  if (factor.cause === 'neighbour') return factor.id;
  if (factor.cause === 'weather') return factor.weather;
  return factor.cause === 'soil' ? 'land' : 'medal';
}

export const factorFacts = ({ factors }: ThingView, f: FarmTexts): Fact[] =>
  factors.map((factor) =>
    fact(pictureOf(factor), f.homestead.factor(factor), toneOf(factor.percent)),
  );

/** What comes of a purchase. How much it would earn in all is the assist's to tell. */
export function outlookFacts(
  { catches = [], gain, changes }: Preview,
  view: FarmView,
  f: FarmTexts,
  isAssisted: boolean,
): Fact[] {
  const { freezesOn } = changes[0]?.thing ?? {};
  return those(
    ...view.orders
      .filter(({ number }) => catches.includes(number))
      .map((order) => fact('board', f.plot.catches(order), 'good')),
    freezesOn && fact('frost', f.plot.freezes(freezesOn - view.day), 'bad'),
    gain !== undefined && isAssisted && fact('star', f.plot.gain(gain), toneOf(gain)),
    gain !== undefined && !isAssisted && gain < 0 && fact('alert', f.plot.loses, 'bad'),
  );
}
