// Homestead's four tables as one, and how each thing works on each other.
import { SEASONS, type Season } from '#shared/farm/calendar';
import { entriesOf, idsOf, inputsOf, type GoodId, type ThingId } from '#shared/farm/catalog';
import { NEIGHBOUR_RULES } from '#shared/farm/homestead/neighbours';
import type { NeighbourRuleId, Party } from '#shared/farm/homestead/neighbours';
import { BEDS, BUILDINGS, CRAFTS, PENS, type Soil } from '#shared/farm/homestead/tables';
import type { ThingKind } from '#shared/farm/landViews';
import { RULE_SETS } from '#shared/farm/ruleSets';
import { recordOf } from '#shared/lists';

export const PLACE = { rules: 'homestead', start: 'valley' } as const;

/** Money is in coins, as in the tables. */
export interface Thing {
  id: ThingId;
  kind: ThingKind;
  level: number;
  cost: number;
  upkeep: number;
  product?: GoodId;
  quantity: number;
  /** Between one yield and the next. */
  days: number;
  inputs: [GoodId, number][];
  ripens: number;
  seasons: readonly Season[];
  loves?: Soil;
  poor: readonly Soil[];
  /** All that the rules of neighbours and of weather know it by. */
  parties: readonly string[];
}

const PLAIN = { upkeep: 0, quantity: 0, days: 1, ripens: 0, seasons: SEASONS, poor: [] };

const LIST: Thing[] = [
  ...entriesOf(PENS).map(([id, row]) => thingOf(id, 'animal', row, row.traits)),
  ...entriesOf(BEDS).map(([id, row]) => thingOf(id, 'crop', row, row.traits)),
  ...entriesOf(CRAFTS).map(([id, row]) =>
    thingOf(id, 'workshop', { ...row, inputs: inputsOf(row) }),
  ),
  ...entriesOf(BUILDINGS).map(([id, row]) => thingOf(id, 'building', row)),
];

function thingOf(
  id: ThingId,
  kind: ThingKind,
  row: Partial<Thing> & { level: number; cost: number },
  traits: readonly Party[] = [],
): Thing {
  const {
    level,
    cost,
    upkeep,
    product,
    quantity,
    days,
    inputs = [],
    ripens,
    seasons,
    loves,
    poor,
  } = { ...PLAIN, ...row };
  const parties = [id, kind, ...traits];
  return {
    id,
    kind,
    level,
    cost,
    upkeep,
    product,
    quantity,
    days,
    inputs,
    ripens,
    seasons,
    loves,
    poor,
    parties,
  };
}

export const THING_IDS = RULE_SETS.homestead.items.thing;

/** Only Homestead's ids may be looked up. Commands and files are checked for that. */
export const THINGS = Object.fromEntries(LIST.map((thing) => [thing.id, thing])) as Record<
  ThingId,
  Thing
>;

function applies(rule: NeighbourRuleId, source: Thing, target: Thing): boolean {
  const { from, to } = NEIGHBOUR_RULES[rule];
  const supplies = target.inputs.some(([good]) => good === source.product);
  return (
    (from === 'supplier' ? supplies : source.parties.includes(from)) && target.parties.includes(to)
  );
}

/** The rules by which the first works on the second, when they stand side by side. */
export const RULES_BETWEEN = recordOf(THING_IDS, (source) =>
  recordOf(THING_IDS, (target) =>
    idsOf(NEIGHBOUR_RULES).filter((rule) => applies(rule, THINGS[source], THINGS[target])),
  ),
);
