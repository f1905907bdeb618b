// The shop as it stands today: what is unlocked, and what the next level unlocks.
import type { CardView, HomesteadView } from '#shared/farm/landViews';
import type { FarmView } from '#shared/farm/views';
import type { Texts } from '#shared/texts/index';
import { table } from '#shared/texts/table';
import { recipe, section } from './catalog';

export function shopText(t: Texts, view: FarmView): string {
  return view.homestead ? cardsText(t, view, view.homestead) : offersText(t, view);
}

/** With what one more of each would earn. */
function offersText(t: Texts, view: FarmView): string {
  const { terms, coins, days, levelN, rate } = t.farm;
  const inSight = ({ level }: { level: number }): boolean => level <= view.level + 1;
  const lock = (level: number): string => (level > view.level ? levelN(level) : '');
  const payback = (count?: number): string => (count ? days(count) : terms.never);
  const offers = (kind: 'animal' | 'crop'): string =>
    section(
      t,
      [terms[`${kind}s`], terms.cost, terms.perDay, terms.perLand, terms.payback],
      2,
      view.offers
        .filter((offer) => offer.kind === kind && inSight(offer))
        .map((o) => [
          o.id,
          coins(o.cost),
          rate(o.profit),
          rate(o.profitPerLand),
          payback(o.paybackDays),
          lock(o.level),
        ]),
    );
  return [
    offers('animal'),
    offers('crop'),
    section(
      t,
      [terms.improvements, terms.cost, terms.land],
      2,
      view.improvements
        .filter(inSight)
        .map((o) => [o.id, coins(o.cost), `+${o.land}`, lock(o.level)]),
    ),
    section(
      t,
      [terms.workshops, t.farm.terminal.recipe, terms.cost, terms.perDay],
      3,
      view.workshops
        .filter(inSight)
        .map((o) => [
          o.id,
          recipe(t, view.rules, o.id),
          coins(o.cost),
          rate(o.profit),
          lock(o.level),
        ]),
    ),
    ...extensionLines(t, view),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function cardsText(t: Texts, view: FarmView, { cards }: HomesteadView): string {
  const { farm: f } = t;
  const { land } = f.terminal;
  const shown = cards.filter(({ level }) => level <= view.level + 1);
  const rules = new Set(shown.flatMap(({ affects }) => affects));
  const rows = shown.map((card) => [
    `${card.wanted ? '*' : ' '} ${f.names[card.id]}`,
    card.id,
    f.coins(card.cost),
    cardText(t, view, card),
  ]);
  return [
    table(rows, 4),
    land.wanted,
    ...[...rules].map((rule) => f.homestead.neighbours[rule]),
    ...extensionLines(t, view),
  ].join('\n');
}

function cardText({ farm: f }: Texts, view: FarmView, card: CardView): string {
  const { land } = f.terminal;
  const { gives, takes, loves, poor = [], ripens, harvests } = card;
  const trend = (gives && view.trends[gives.good]) ?? 1;
  const inputs = takes?.inputs.map(({ good, count }) => f.lot(good, count)).join(' + ');
  return [
    card.locked && f.levelN(card.level),
    gives &&
      `${inputs ? `${inputs} → ` : ''}${f.lot(gives.good, gives.count)} ${land.each(f.coins(gives.price))} ${trend > 1 ? '↗' : '↘'}`,
    takes && f.days(takes.days),
    card.upkeep > 0 && land.upkeep(f.coins(card.upkeep)),
    ripens !== undefined && (harvests ? land.ripens(ripens, harvests) : land.notNow),
    loves && [`+${land.soils[loves]}`, ...poor.map((soil) => `−${land.soils[soil]}`)].join(' '),
    card.kind === 'building' && land.seeBelow,
  ]
    .filter(Boolean)
    .join('; ');
}

function extensionLines({ farm: f, format }: Texts, { barn: { extension } }: FarmView): string[] {
  if (!extension) return [];
  const { capacity, cost } = extension;
  return [`${f.commands.enlarge.title} (${format.number(capacity)}): ${f.coins(cost)}`];
}
