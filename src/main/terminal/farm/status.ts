// The farm and its moves as text.
import { entriesOf, type Rules } from '#shared/farm/catalog';
import { EVENING_SALES, type Advice, type DayReport, type Outcome } from '#shared/farm/play';
import type { FarmView, Score, WorkshopView, YearView } from '#shared/farm/views';
import type { Texts } from '#shared/texts/index';
import { table } from '#shared/texts/table';
import { forecastText, mapText, perksText, questionsText } from './land';
import { lineOf, usageOf, verbsOf, wordingOf } from './verbs';

export function headline(t: Texts, view: FarmView): string {
  const { farm: f, format } = t;
  return [
    view.rules === 'classic' ? f.day(view.day) : `${f.day(view.day)} (${f.date(view)})`,
    `${f.terms.money}: ${format.fixed(view.money, 2)}`,
    `${f.terms.freeLand}: ${f.outOf(view.freeLand, view.land)}`,
    f.levelN(view.level),
    ...(view.homestead ? [forecastText(t, view.homestead)] : []),
  ].join(' · ');
}

export function statusText(t: Texts, view: FarmView): string {
  const { farm: f } = t;
  const { terms, coins, lot, outOf } = f;
  const { barn, levelSales, homestead } = view;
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
    view.rules !== 'classic'
      ? `${f.rules[view.rules]} · ${f.starts[view.start]} · ${t.common.terminal.freshSeed(view.seed)}`
      : f.rules.classic,
    [
      `${terms.netWorth}: ${coins(view.netWorth)}`,
      `${terms.profit}: ${coins(view.profit)}`,
      `${terms.upkeep}: ${coins(view.upkeep)}`,
      `${terms.sales}: ${levelSales.to ? outOf(view.sales, levelSales.to) : coins(view.sales)}`,
    ].join(' · '),
    ...(homestead
      ? [mapText(t, view, homestead), ...perksText(t, homestead)]
      : [held('animal'), held('crop')]),
    `${terms.barn} (${barn.capacity ? outOf(barn.total, barn.capacity) : t.format.number(barn.total)}): ${coins(barn.takings)}`,
    table(stock, 3),
    built.length > 0 &&
      line(
        terms.workshops,
        built.map((shop) => workshopText(t, shop)),
      ),
    view.orders.length > 0 && `${terms.orders}:`,
    ...orderLines(t, view),
    ...(homestead ? questionsText(t, homestead) : []),
    view.failed && f.event({ type: 'failed' }),
  ]
    .filter(Boolean)
    .join('\n');
}

function orderLines({ farm: f }: Texts, { orders, day }: FarmView): string[] {
  return orders.map(({ number, good, quantity, reward, lastDay, have, expected }) => {
    const line = `  ${number}. ${f.lot(good, quantity)} → ${f.coins(reward)} (${f.daysLeft(lastDay - day)})`;
    return expected === undefined
      ? line
      : `${line}: ${f.terminal.land.progress(have, expected, quantity)}`;
  });
}

/** In Homestead a move on the land shows the map, and a new day the orders. Both show what waits for an answer. */
export function afterMoveText(
  t: Texts,
  view: FarmView,
  { command, report, events }: Outcome,
): string {
  const { homestead } = view;
  if (!homestead) return '';
  const isOnLand =
    'plots' in command || ['buy', 'plant', 'build', 'remove', 'move'].includes(command.type);
  const isAsked = report !== undefined || events.some(({ type }) => type === 'level');
  return [
    ...(isOnLand || events.some(({ type }) => type === 'withered' || type === 'frozen')
      ? [mapText(t, view, homestead)]
      : []),
    ...(report && view.orders.length > 0
      ? [`${t.farm.terms.orders}:`, ...orderLines(t, view)]
      : []),
    ...(isAsked || command.type === 'perk' ? questionsText(t, homestead) : []),
  ].join('\n');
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
  const ahead = milestones.ahead.map(({ id, value, goal, reward }) => [
    `  ${f.milestoneNames[id]}`,
    f.goal(id),
    f.outOf(value, goal),
    ...(reward ? [`+${f.coins(reward)}`] : []),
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

export function helpText(t: Texts, rules: Rules): string {
  const rows = verbsOf(rules).map((verb) => {
    const { word, title } = wordingOf(t, verb);
    return [usageOf(verb), word ?? [], title].flat();
  });
  return `${table(rows, 3)}\n${t.farm.terminal.helpNote}${rules === 'homestead' ? `\n${t.farm.terminal.land.helpNote}` : ''}`;
}
