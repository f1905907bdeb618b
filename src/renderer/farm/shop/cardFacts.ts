// What a card says: what a thing gives, when, and what it costs and needs.
import { SEASONS } from '#shared/farm/calendar';
import { inputsOf, type GoodId } from '#shared/farm/catalog';
import type { NeighbourRuleId } from '#shared/farm/homestead/neighbours';
import type { CardView } from '#shared/farm/landViews';
import { RULE_SETS } from '#shared/farm/ruleSets';
import type { FarmView, OfferView, WorkshopView } from '#shared/farm/views';
import { fact, those, toneOf, type Fact, type FarmTexts } from '../facts';
import { RULE_PICTURES } from '../pictures';
import { trendOf, type Ware } from './wares';

interface CardFacts {
  main: Fact[];
  /** One step away. */
  more: Fact[];
}

export function cardFacts(
  { card, offer, workshop }: Ware,
  view: FarmView,
  f: FarmTexts,
): CardFacts {
  if (card) return ofCard(card, view, f);
  if (offer) return ofOffer(offer, view, f);
  return workshop ? ofWorkshop(workshop, view, f) : { main: [], more: [] };
}

function trendFact(good: GoodId, view: FarmView, f: FarmTexts): Fact | false {
  const trend = trendOf(view, good);
  return trend !== 0 && fact('market', f.card.trend(trend), toneOf(trend));
}

function ofCard(card: CardView, view: FarmView, f: FarmTexts): CardFacts {
  const { kind, gives, takes, seasons, ripens, harvests, loves, poor = [] } = card;
  const ruleFact = (rule: NeighbourRuleId): Fact =>
    fact(RULE_PICTURES[rule], f.homestead.neighbours[rule]);
  // Being a workshop's supplier is the workshop's business.
  const rules = [...card.affects, ...card.affectedBy];
  const isMain = (rule: NeighbourRuleId): boolean =>
    rule === 'supply' ? kind === 'workshop' : card.affects.includes(rule);
  return {
    main: those(
      gives &&
        fact(gives.good, takes ? f.card.makes(gives, takes) : f.card.gives(gives, gives.price)),
      seasons &&
        seasons.length < SEASONS.length &&
        fact(seasons[0] ?? view.season, f.card.seasons(seasons)),
      ripens &&
        seasons?.includes(view.season) &&
        fact('sun', f.card.ripens(ripens, harvests ?? 0), harvests ? undefined : 'bad'),
      fact('coin', f.card.costs(card.cost, card.upkeep, kind)),
      gives && trendFact(gives.good, view, f),
      loves && fact('land', f.card.soils(loves, poor)),
      ...rules.filter(isMain).map(ruleFact),
    ),
    more: those(
      gives && takes && fact(gives.good, f.card.fetches(gives.price)),
      ...rules.filter((rule) => !isMain(rule)).map(ruleFact),
    ),
  };
}

function ofOffer(offer: OfferView, view: FarmView, f: FarmTexts): CardFacts {
  const row = RULE_SETS[view.rules].rows[offer.id];
  const { count, limit } = view.headcount[offer.kind];
  return {
    main: those(
      fact(row.product, f.card.usually({ good: row.product, count: row.quantity }, row.price)),
      fact('coin', f.card.costs(row.cost, row.upkeep, offer.kind)),
      fact('land', f.card.takesLand(row.land)),
      trendFact(row.product, view, f),
      payback(offer, offer.count, f),
    ),
    more: those(
      fact('land', f.card.perLand(offer.profitPerLand)),
      view.rules !== 'classic' && fact(row.peak, f.shop.peak[row.peak]),
      view.rules !== 'classic' && fact('market', f.shop.prospectsHint),
      fact('lock', f.card.limit(offer.kind, count, limit)),
    ),
  };
}

function ofWorkshop(shop: WorkshopView, view: FarmView, f: FarmTexts): CardFacts {
  const row = RULE_SETS[view.rules].rows[shop.id];
  const inputs = inputsOf(row).map(([good, count]) => ({ good, count }));
  const prospects = (): Fact => {
    if (shop.isLargest) return fact('medal', f.workshops.largest);
    if (shop.lacking.length > 0) return fact('alert', f.workshops.lacking(shop.lacking), 'bad');
    return payback(shop, 1, f);
  };
  return {
    main: those(
      fact(
        row.product,
        f.card.makes({ good: row.product, count: row.quantity }, { inputs, days: row.days }),
      ),
      !shop.isLargest && fact('coin', f.card.costs(shop.cost, 0, 'workshop')),
      trendFact(row.product, view, f),
      shop.lockedUntil === undefined && prospects(),
    ),
    more: [fact('barn', f.workshops.intro)],
  };
}

function payback(
  { profit, paybackDays }: OfferView | WorkshopView,
  count: number,
  f: FarmTexts,
): Fact {
  return fact('sun', f.card.payback(count, profit, paybackDays), paybackDays ? undefined : 'bad');
}
