// The farm and its moves as text.
import { entriesOf } from '#shared/farm/catalog';
import { EVENING_SALES, type Advice, type DayReport, type Outcome } from '#shared/farm/play';
import type { FarmView, Score, WorkshopView, YearView } from '#shared/farm/views';
import type { Texts } from '#shared/texts/index';
import { table } from '#shared/texts/table';
import { IN_MENU_ORDER, lineOf, usageOf, wordingOf } from './verbs';

export function headline({ farm: f, format }: Texts, view: FarmView): string {
  return [
    view.rules === 'seasons' ? `${f.day(view.day)} (${f.date(view)})` : f.day(view.day),
    `${f.terms.money}: ${format.fixed(view.money, 2)}`,
    `${f.terms.freeLand}: ${f.outOf(view.freeLand, view.land)}`,
    f.levelN(view.level),
  ].join(' · ');
}

export function statusText(t: Texts, view: FarmView): string {
  const { farm: f } = t;
  const { terms, coins, lot, outOf } = f;
  const { barn, levelSales } = view;
  const line = (label: string, items: string[]): string => `${label}: ${items.join(', ') || '—'}`;
  const held = (kind: 'animal' | 'crop'): string =>
    line(
      `${terms[`${kind}s`]} (${outOf(view.headcount[kind].count, view.headcount[kind].limit)})`,
      view.offers.filter((o) => o.kind === kind && o.owned > 0).map((o) => lot(o.id, o.owned)),
    );
  const stock = barn.goods.map(({ id, count, price, asking }) => [
    `  ${lot(id, count)}`,
    `${terms.price} ${t.format.fixed(price, 2)}`,
    asking === undefined ? '' : `${f.ledger.kinds.standing} ≥ ${coins(asking)}`,
  ]);
  const built = view.workshops.filter(({ size }) => size > 0);
  return [
    headline(t, view),
    view.rules === 'seasons'
      ? `${f.rules.seasons} · ${f.starts[view.start]} · ${t.common.terminal.freshSeed(view.seed)}`
      : f.rules.classic,
    [
      `${terms.netWorth}: ${coins(view.netWorth)}`,
      `${terms.profit}: ${coins(view.profit)}`,
      `${terms.upkeep}: ${coins(view.upkeep)}`,
      `${terms.sales}: ${levelSales.to ? outOf(view.sales, levelSales.to) : coins(view.sales)}`,
    ].join(' · '),
    held('animal'),
    held('crop'),
    `${terms.barn} (${barn.capacity ? outOf(barn.total, barn.capacity) : t.format.number(barn.total)}): ${coins(barn.takings)}`,
    table(stock, 3),
    built.length > 0 &&
      line(
        terms.workshops,
        built.map((shop) => workshopText(t, shop)),
      ),
    view.orders.length > 0 && `${terms.orders}:`,
    ...view.orders.map(
      (order) =>
        `  ${order.number}. ${lot(order.good, order.quantity)} → ${coins(order.reward)} (${f.daysLeft(order.lastDay - view.day)})`,
    ),
    view.failed && f.event({ type: 'failed' }),
  ]
    .filter(Boolean)
    .join('\n');
}

function workshopText({ farm: f }: Texts, shop: WorkshopView): string {
  return `${f.lot(shop.id, shop.size)} (${f.workshopState(shop)})`;
}

export function outcomeText(t: Texts, outcome: Outcome): string {
  const lines = outcome.report ? reportLines(t, outcome.report) : [t.farm.done(outcome)];
  return [...lines, ...outcome.events.map((event) => `* ${t.farm.event(event)}`)].join('\n');
}

function reportLines({ farm: f, format }: Texts, report: DayReport): string[] {
  const produced = entriesOf(report.produced).map(([id, count]) => f.lot(id, count));
  const sales = EVENING_SALES.filter((kind) => report.sold[kind].units > 0).map((kind) => {
    const { units, coins } = report.sold[kind];
    return `  ${f.report.sold[kind]} (${format.number(units)}): ${f.coins(coins)}`;
  });
  return [
    f.report.title(report.firstDay, report.lastDay),
    `  ${f.report.produced}: ${produced.join(', ') || f.report.nothing}`,
    `  ${f.report.upkeep}: ${f.coins(report.upkeep)}`,
    ...sales,
  ];
}

export function goalsText({ farm: f }: Texts, { milestones }: FarmView): string {
  const ahead = milestones.ahead.map(({ id, value, goal }) => [
    `  ${f.milestoneNames[id]}`,
    f.goal(id),
    f.outOf(value, goal),
  ]);
  const reached = milestones.reached.map((id) => [`✓ ${f.milestoneNames[id]}`, f.goal(id)]);
  return table([...reached, ...ahead], 2);
}

export function adviceText({ farm: f }: Texts, advice: Advice[]): string {
  return table(
    advice.map(({ command, reason }) => [lineOf(command), f.reason(reason)]),
    2,
  );
}

export function yearText({ farm: f }: Texts, year: YearView, best: Score[]): string {
  const rows = best.map((s) => [`  ${s.grade}`, f.starts[s.start], s.seed, f.coins(s.score)]);
  return [
    f.year.title,
    `  ${f.year.score}: ${f.coins(year.score)} (${f.year.share(year.share)})`,
    `  ${f.year.parScore}: ${f.coins(year.par)}`,
    `  ${f.year.grade}: ${year.grade}. ${f.year.verdicts[year.grade]}`,
    f.year.best,
    table(rows, 3),
  ].join('\n');
}

export function helpText(t: Texts): string {
  const rows = IN_MENU_ORDER.map((verb) => {
    const { word, title } = wordingOf(t, verb);
    return [usageOf(verb), word ?? [], title].flat();
  });
  return `${table(rows, 3)}\n${t.farm.terminal.helpNote}`;
}
