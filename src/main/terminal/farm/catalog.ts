// The catalogue as it is written, and the shop as it stands today.
import { ALL_ANIMALS, ALL_CROPS, ALL_IMPROVEMENTS } from '#engines/farm/items';
import { toCoins } from '#engines/farm/money';
import type { Producer } from '#engines/farm/producer';
import { INPUTS } from '#engines/farm/workshops';
import { BARNS, entriesOf, LEVELS, STARTS, WORKSHOPS } from '#shared/farm/catalog';
import type { ItemId, WorkshopId } from '#shared/farm/catalog';
import type { FarmView } from '#shared/farm/views';
import type { Texts } from '#shared/texts/index';
import { table } from '#shared/texts/table';

export function catalogJson(): object {
  const entry = (producer: Producer, upkeep: object): object => {
    const { name, purchaseCost, product, productQuantity, productPrice, landUsage, level } =
      producer;
    return {
      id: name,
      purchaseCost,
      ...upkeep,
      product,
      productQuantity,
      productPrice,
      landUsage,
      level,
    };
  };
  return {
    start: { money: STARTS.valley.money, land: STARTS.valley.land },
    animals: ALL_ANIMALS.map((animal) => entry(animal, { dailyFoodCost: animal.dailyFoodCost })),
    crops: ALL_CROPS.map((crop) => entry(crop, { dailyWaterCost: crop.dailyWaterCost })),
    improvements: ALL_IMPROVEMENTS.map((land) => ({
      id: land.getName(),
      cost: land.getCost(),
      landIncrease: land.getLandIncrease(),
      level: land.getLevel(),
    })),
    levels: LEVELS.map((row, index) => ({ level: index + 1, ...row })),
    workshops: entriesOf(WORKSHOPS).map(([id, row]) => ({ id, ...row })),
    barns: BARNS,
    starts: entriesOf(STARTS).map(([id, row]) => ({ id, ...row })),
  };
}

export function catalogText(t: Texts): string {
  const { terms, terminal: texts, names, coins } = t.farm;
  const producers = (title: string, kinds: Producer[]): string =>
    section(
      t,
      [
        title,
        texts.product,
        terms.level,
        terms.cost,
        terms.upkeep,
        terms.land,
        texts.quantity,
        terms.price,
      ],
      3,
      kinds.map((p) => [
        p.name,
        names[p.product],
        String(p.level),
        coins(p.purchaseCost),
        t.format.fixed(toCoins(p.upkeep), 2),
        String(p.landUsage),
        String(p.productQuantity),
        t.format.fixed(p.productPrice, 2),
      ]),
    );
  return [
    producers(terms.animals, ALL_ANIMALS),
    producers(terms.crops, ALL_CROPS),
    section(
      t,
      [terms.improvements, terms.level, terms.cost, terms.land],
      2,
      ALL_IMPROVEMENTS.map((land) => [
        land.getName(),
        String(land.getLevel()),
        coins(land.getCost()),
        `+${land.getLandIncrease()}`,
      ]),
    ),
    section(
      t,
      [terms.workshops, texts.recipe, terms.level, terms.cost, texts.days, terms.price],
      3,
      entriesOf(WORKSHOPS).map(([id, { level, cost, days, price }]) => [
        id,
        recipe(t, id),
        ...[level, cost, days, price].map(coins),
      ]),
    ),
  ].join('\n\n');
}

/** What is unlocked and what the next level unlocks, with what one more would earn. */
export function shopText(t: Texts, view: FarmView): string {
  const { terms, coins, days, levelN } = t.farm;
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
          t.format.fixed(o.profit, 2),
          t.format.fixed(o.profitPerLand, 2),
          payback(o.paybackDays),
          lock(o.level),
        ]),
    );
  const { extension } = view.barn;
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
          recipe(t, o.id),
          coins(o.cost),
          t.format.fixed(o.profit, 2),
          lock(o.level),
        ]),
    ),
    extension &&
      `${t.farm.terminal.verbs.enlarge} (${t.format.number(extension.capacity)}): ${coins(extension.cost)}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** A table whose rows start with an item's name and id. Nothing, if it has no rows. */
function section(
  { farm }: Texts,
  [title = '', ...heads]: string[],
  textColumns: number,
  rows: [ItemId, ...string[]][],
): string {
  if (rows.length === 0) return '';
  const named = rows.map((row) => [farm.names[row[0]], ...row]);
  return table([[title, farm.terminal.id, ...heads], ...named], textColumns);
}

function recipe({ farm: { lot } }: Texts, id: WorkshopId): string {
  const { product, quantity } = WORKSHOPS[id];
  return `${INPUTS[id].map((input) => lot(...input)).join(' + ')} → ${lot(product, quantity)}`;
}
