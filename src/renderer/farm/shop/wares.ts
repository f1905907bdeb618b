// The shops of all three rule sets, in one shape.
import { SEASONS, type Season } from '#shared/farm/calendar';
import type { GoodId, ThingId } from '#shared/farm/catalog';
import type { CardView, ThingKind } from '#shared/farm/landViews';
import { RULE_SETS } from '#shared/farm/ruleSets';
import type { FarmView, OfferView, WorkshopView } from '#shared/farm/views';
import type { Refusal } from '#shared/result';

export interface Ware {
  id: ThingId;
  kind: ThingKind;
  /** Of one. */
  cost: number;
  owned: number;
  level: number;
  locked: boolean;
  good?: GoodId;
  /** An open order asks for its product. */
  wanted: boolean;
  whyNot?: Refusal;
  /** It has one of these three. */
  card?: CardView;
  offer?: OfferView;
  workshop?: WorkshopView;
}

export function waresOf({ homestead, rules, offers, workshops, orders }: FarmView): Ware[] {
  if (homestead) return homestead.cards.map((card) => ({ ...card, good: card.gives?.good, card }));

  const common = ({
    id,
    level,
    lockedUntil,
  }: OfferView | WorkshopView): Omit<Ware, 'kind' | 'owned'> => {
    const { cost, product } = RULE_SETS[rules].rows[id];
    const wanted = orders.some(({ good }) => good === product);
    return { id, cost, level, locked: lockedUntil !== undefined, good: product, wanted };
  };
  return [
    ...offers.map((offer) => ({
      ...common(offer),
      kind: offer.kind,
      owned: offer.owned,
      // An offer is for the chosen quantity, and a click on the land buys one.
      whyNot: offer.count === 1 ? offer.whyNot : undefined,
      offer,
    })),
    ...workshops.map((workshop) => ({
      ...common(workshop),
      kind: 'workshop' as const,
      owned: workshop.size,
      whyNot: workshop.whyNot,
      workshop,
    })),
  ];
}

function isSoldIn(season: Season, { locked, card }: Ware, { plots }: FarmView): boolean {
  if (locked) return false;
  if (card?.kind !== 'crop' || card.seasons?.includes(season)) return true;
  return plots.some(({ thing }) => thing?.id === 'greenhouse');
}

/** What is locked, or cannot be sown in this season, is only in the full shop. */
export const isOnTray = (ware: Ware, view: FarmView): boolean =>
  ware.whyNot?.code !== 'farm.outOfSeason' && isSoldIn(view.season, ware, view);

/** How many wares the tray holds in its fullest season. */
export const mostOnTray = (wares: Ware[], view: FarmView): number =>
  Math.max(...SEASONS.map((season) => wares.filter((ware) => isSoldIn(season, ware, view)).length));

export const isTooDear = ({ whyNot }: Ware): boolean =>
  whyNot?.code === 'farm.short' && whyNot.details.money !== undefined;

/** What to buy for more of a good. A workshop that stands idle needs its input, not a twin. */
export function sourceOf(wanted: GoodId, wares: Ware[], view: FarmView): ThingId | undefined {
  const maker = wares.find(({ good, locked }) => good === wanted && !locked);
  const shop = view.workshops.find(({ id, size }) => id === maker?.id && size > 0);
  const lacking = shop?.batches === 0 ? shop.missing[0] : undefined;
  return lacking ? sourceOf(lacking, wares, view) : maker?.id;
}

/** The percentage by which a good's price changes when the season turns. */
export function trendOf({ trends }: FarmView, good: GoodId): number {
  return Math.round(100 * (trends[good] ?? 1)) - 100;
}
