// Homestead as text: the map, what waits for an answer, and what a placement would do.
import type { ThingId } from '#shared/farm/catalog';
import { COLUMNS, plotName, PLOTS, rowOf } from '#shared/farm/grid';
import { PERKS } from '#shared/farm/homestead/perks';
import type { HomesteadView, Placement, PlotView, ThingView } from '#shared/farm/landViews';
import type { FarmView } from '#shared/farm/views';
import { at } from '#shared/lists';
import { explain, type Texts } from '#shared/texts/index';
import { table } from '#shared/texts/table';

/** Eight of them and the row's number fit in 80 columns. */
const CELL_WIDTH = 9;
const PLACEMENTS_SHOWN = 8;

function cell(text: string): string {
  const room = CELL_WIDTH - 1;
  return (text.length > room ? `${text.slice(0, room - 1)}.` : text).padEnd(CELL_WIDTH);
}

/** Two lines to a plot: what stands there and how it does, or its soil and whether it is for sale. */
function linesOf(
  { farm: f, format }: Texts,
  { soil, wild, price, thing }: PlotView,
): [string, string] {
  const soilName = f.terminal.land.soils[soil];
  if (wild) return price === undefined ? ['·', ''] : [`(${soilName})`, ''];
  if (!thing || thing.stage === 'withered') return [`[${soilName}]`, ''];
  const percent = thing.percent === 0 ? '' : `${format.signed(thing.percent)}%`;
  const wait = thing.freezesOn ? '!' : thing.ripeIn ? `~${thing.ripeIn}` : '';
  return [f.names[thing.id], `${wait} ${percent}`.trim()];
}

export function mapText(t: Texts, view: FarmView, homestead: HomesteadView): string {
  const { land } = t.farm.terminal;
  const inSight = PLOTS.filter((plot) => !at(view.plots, plot).wild || at(view.plots, plot).price);
  const rows = [...new Set(inSight.map(rowOf))].flatMap((row) => {
    const cells = view.plots
      .slice(row * COLUMNS, (row + 1) * COLUMNS)
      .map((plot) => linesOf(t, plot));
    return [
      `${row + 1}  ${cells.map(([top]) => cell(top)).join('')}`,
      `   ${cells.map(([, bottom]) => cell(bottom)).join('')}`,
    ];
  });
  const letters = PLOTS.slice(0, COLUMNS).map((plot) => cell(plotName(plot).charAt(0)));
  const price = view.plots.find((plot) => plot.price)?.price;
  const forSale =
    price && view.land < homestead.plotLimit
      ? ` ${land.forSale(t.farm.coins(price), homestead.plotLimit - view.land)}`
      : '';
  return [`   ${letters.join('')}`, ...rows, land.legend + forSale]
    .map((line) => line.trimEnd())
    .join('\n');
}

export function forecastText({ farm: f }: Texts, { forecast }: HomesteadView): string {
  return forecast.map((weather) => f.homestead.weathers[weather]).join(' → ');
}

export function perksText({ farm: f }: Texts, { perks, boosts }: HomesteadView): string[] {
  const { land } = f.terminal;
  return [
    ...(perks.length > 0
      ? [`${land.perks}: ${perks.map((id) => f.homestead.perks[id]).join(', ')}`]
      : []),
    ...boosts.map((boost) => `${f.homestead.boost(boost)}, ${land.until(boost.lastDay)}`),
  ];
}

/** What waits for an answer, each option with the line that takes it. */
export function questionsText(
  { farm: f, format }: Texts,
  { happening, perkOffer }: HomesteadView,
): string[] {
  const words = f.homestead;
  const choices = happening?.choices.map((choice, index) => [
    `  ${f.commands.choose.word ?? 'choose'} ${index + 1}`,
    words.choices[choice.id],
    [...(choice.coins ? [format.signed(choice.coins)] : []), ...words.effects(choice)].join('; '),
  ]);
  const perks = perkOffer?.map((id, index) => [
    `  ${f.commands.perk.word ?? 'perk'} ${index + 1}`,
    words.perks[id],
    words.boost(PERKS[id]),
  ]);
  return [
    ...(happening && choices
      ? [`${words.happenings[happening.id].title}:`, table(choices, 3)]
      : []),
    ...(perks ? [`${f.commands.perk.title}:`, table(perks, 3)] : []),
  ];
}

export function thingText({ farm: f }: Texts, plot: number, thing: ThingView): string {
  const { land } = f.terminal;
  const facts = [
    thing.usual && f.lot(thing.usual.good, thing.usual.count),
    thing.tonight &&
      thing.tonight.count !== thing.usual?.count &&
      land.tonight(thing.tonight.count),
    thing.upkeep > 0 && land.upkeep(f.coins(thing.upkeep)),
    Boolean(thing.ripeIn) && land.ripeIn(thing.ripeIn ?? 0),
    thing.freezesOn ? land.freezes(thing.freezesOn) : thing.lastDay && land.until(thing.lastDay),
  ];
  return [
    [`${plotName(plot)}: ${f.names[thing.id]}`, ...facts.filter(Boolean)].join('; '),
    ...thing.factors.map((factor) => `  ${f.homestead.factor(factor)}`),
  ].join('\n');
}

/** The best of them, each with its effect on every plot. */
export function placementsText(t: Texts, placements: Placement[], id?: ThingId): string {
  const { farm: f, format } = t;
  const { land } = f.terminal;
  const possible = placements.filter(({ changes }) => changes.length > 0);
  const refusal = placements[0]?.whyNot ?? { code: 'farm.noFreePlots', details: { lacking: 1 } };
  if (possible.length === 0) return explain(t, refusal);
  const rows = possible
    .slice(0, id ? PLACEMENTS_SHOWN : undefined)
    .map((option) => [
      id ? plotName(option.plot) : f.names[option.id],
      f.coins(option.cost),
      format.signed(option.daily ?? 0, 0),
      format.signed(option.gain ?? 0, 0),
      [
        ...option.changes.map(({ plot, before, after }) => `${plotName(plot)} ${before}→${after}`),
        ...(option.catches ?? []).map(land.catches),
        ...(option.changes[0]?.thing?.freezesOn
          ? [land.freezes(option.changes[0].thing.freezesOn)]
          : []),
      ].join(', '),
    ]);
  return table([['', f.terms.cost, land.daily, land.gain, land.yields], ...rows], 5);
}
