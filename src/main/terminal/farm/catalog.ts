// `farm catalog`: the figures as they are written, whatever the day.
import { CONTENT, toCoins, type Producer } from '#engines/farm/index';
import { inputsOf, STARTS } from '#shared/farm/catalog';
import type { ItemId, Rules, WorkshopId } from '#shared/farm/catalog';
import { FIRST_PLOTS } from '#shared/farm/grid';
import { NEIGHBOUR_RULES } from '#shared/farm/homestead/neighbours';
import { PERKS } from '#shared/farm/homestead/perks';
import { BEDS, BUILDINGS, PENS } from '#shared/farm/homestead/tables';
import { WEATHER } from '#shared/farm/homestead/weather';
import type { Texts } from '#shared/texts/index';
import { table } from '#shared/texts/table';

export function catalogJson(rules: Rules): object {
  const { animals, crops, improvements, items, rows, levels, barns, starts } = CONTENT[rules];
  const isHomestead = rules === 'homestead';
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
    start: {
      money: STARTS.valley.money,
      land: isHomestead ? FIRST_PLOTS.length : STARTS.valley.land,
    },
    animals: animals.map((animal) => entry(animal, { dailyFoodCost: animal.dailyFoodCost })),
    crops: crops.map((crop) => entry(crop, { dailyWaterCost: crop.dailyWaterCost })),
    improvements: improvements.map((land) => ({
      id: land.getName(),
      cost: land.getCost(),
      landIncrease: land.getLandIncrease(),
      level: land.getLevel(),
    })),
    levels: levels.map((row, index) => ({ level: index + 1, ...row })),
    workshops: items.workshop.map((id) => ({ id, ...rows[id] })),
    barns,
    starts: starts.map((id) => ({ id, ...STARTS[id] })),
    ...(isHomestead && {
      pens: PENS,
      beds: BEDS,
      buildings: BUILDINGS,
      neighbours: NEIGHBOUR_RULES,
      weather: WEATHER,
      perks: PERKS,
    }),
  };
}

export function catalogText(t: Texts, rules: Rules): string {
  const { animals, crops, improvements, items, rows } = CONTENT[rules];
  const { terms, terminal: texts, names, coins } = t.farm;
  const producers = (title: string, kinds: readonly Producer[]): string =>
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
    producers(terms.animals, animals),
    producers(terms.crops, crops),
    section(
      t,
      [terms.improvements, terms.level, terms.cost, terms.land],
      2,
      improvements.map((land) => [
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
      items.workshop.map((id) => {
        const { level, cost, days, price } = rows[id];
        return [id, recipe(t, rules, id), ...[level, cost, days, price].map(coins)];
      }),
    ),
    section(
      t,
      [texts.land.buildings, terms.level, terms.cost],
      2,
      items.building.map((id) => [id, String(BUILDINGS[id].level), coins(BUILDINGS[id].cost)]),
    ),
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** A table whose rows start with an item's name and id. Nothing, if it has no rows. */
export function section(
  { farm }: Texts,
  [title = '', ...heads]: string[],
  textColumns: number,
  rows: [ItemId, ...string[]][],
): string {
  if (rows.length === 0) return '';
  const named = rows.map((row) => [farm.names[row[0]], ...row]);
  return table([[title, farm.terminal.id, ...heads], ...named], textColumns);
}

export function recipe({ farm: { lot } }: Texts, rules: Rules, id: WorkshopId): string {
  const row = CONTENT[rules].rows[id];
  const { product, quantity } = row;
  return `${inputsOf(row)
    .map((input) => lot(...input))
    .join(' + ')} → ${lot(product, quantity)}`;
}
