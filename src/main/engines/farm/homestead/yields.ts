// What a plot gives and costs, and why.
import { seasonOn, UPKEEP_FACTORS } from '#shared/farm/calendar';
import type { ThingId, WorkshopId } from '#shared/farm/catalog';
import { neighboursOf, PLOTS } from '#shared/farm/grid';
import { CHOICES } from '#shared/farm/homestead/happenings';
import { NEIGHBOUR_RULES, type NeighbourRuleId } from '#shared/farm/homestead/neighbours';
import { PERKS } from '#shared/farm/homestead/perks';
import { SOIL_PERCENT } from '#shared/farm/homestead/tables';
import { WEATHER, type Weather } from '#shared/farm/homestead/weather';
import type { Factor, Yield } from '#shared/farm/landViews';
import { at, sum } from '#shared/lists';
import { toCents, type Cents } from '../money';
import type { ProducerKind } from '../producer';
import type { Sight } from '../sight';
import { knackOf, standingOn, timesOf, type Ground } from './ground';
import { PLACE, RULES_BETWEEN, THINGS, type Thing } from './things';

/** What its soil and its neighbours make of a thing on a plot. */
export interface Site {
  thing: Thing;
  factors: Factor[];
  percent: number;
  /** The percentage taken off its food or water. */
  saves: number;
  shelters: Weather[];
  allYear: boolean;
}

export function siteOf(ground: Ground, plot: number, id: ThingId): Site {
  const thing = THINGS[id];
  const site: Site = { thing, factors: [], percent: 0, saves: 0, shelters: [], allYear: false };
  const add = (factor: Factor): void => {
    site.factors.push(factor);
    site.percent += factor.percent;
  };
  const soil = at(ground.soils, plot);
  if (soil === thing.loves) {
    add({ cause: 'soil', soil, percent: SOIL_PERCENT.loved + knackOf(ground, 'soil') });
  } else if (thing.poor.includes(soil)) add({ cause: 'soil', soil, percent: SOIL_PERCENT.poor });

  for (const beside of neighboursOf(plot)) {
    const source = standingOn(ground, beside);
    if (!source) continue;
    for (const rule of RULES_BETWEEN[source][id]) {
      const { saves = 0, shelters, allYear } = NEIGHBOUR_RULES[rule];
      add({
        cause: 'neighbour',
        rule,
        plot: beside,
        id: source,
        percent: strengthOf(ground, rule),
      });
      site.saves = Math.max(site.saves, saves);
      if (shelters) site.shelters.push(...shelters);
      if (allYear) site.allYear = true;
    }
  }
  return site;
}

function strengthOf(ground: Ground, rule: NeighbourRuleId): number {
  const knack = rule === 'pollen' || rule === 'manure' ? knackOf(ground, rule) : 0;
  return NEIGHBOUR_RULES[rule].percent + knack;
}

/** Those of the farm's perks and choices that bear on a thing today. */
export function knackFactors({ perks, choices, day }: Ground, { kind }: Thing): Factor[] {
  return [
    ...perks
      .filter((perk) => PERKS[perk].knack === kind)
      .map((perk): Factor => ({ cause: 'perk', perk, percent: PERKS[perk].amount })),
    ...choices.flatMap((made): Factor[] => {
      const { boost } = CHOICES[made.id];
      const holds = boost?.knack === kind && day < made.day + boost.days;
      return holds ? [{ cause: 'choice', choice: made.id, percent: boost.amount }] : [];
    }),
  ];
}

export function weatherPercent({ thing, shelters }: Site, weather: Weather | undefined): number {
  if (!weather || shelters.includes(weather)) return 0;
  const row = WEATHER[weather];
  if (thing.kind === 'crop') return row.crop;
  if (thing.kind !== 'animal') return 0;
  return thing.parties.includes('hive') ? row.hive : row.pen;
}

export function unitsAt({ quantity }: Thing, percent: number): number {
  return Math.max(0, Math.round((quantity * (100 + percent)) / 100));
}

/** Whether a crop can be sown, or an animal yields. */
export function isInSeason({ thing, allYear }: Site, day: number): boolean {
  return allYear || thing.seasons.includes(seasonOn(PLACE, day));
}

/** Whether a crop that has been sown still stands. */
export function survives(ground: Ground, site: Site, day: number): boolean {
  return isInSeason(site, day) || isInSeason(site, Math.max(1, day - knackOf(ground, 'lingering')));
}

export function yieldTonight(farm: Sight, plot: number): Yield | undefined {
  const { ground } = farm;
  const id = ground && standingOn(ground, plot);
  if (!id || ground.plots[plot]?.unripe) return undefined;
  const site = siteOf(ground, plot, id);
  const { thing } = site;
  if (!thing.product || (thing.kind === 'animal' && !isInSeason(site, ground.day)))
    return undefined;
  if (thing.kind === 'workshop') {
    // The batches under way are in the first of the workshop's plots.
    const { batches, daysLeft } = farm.workshops.get(id as WorkshopId);
    const earlier = PLOTS.filter((other) => other < plot && standingOn(ground, other) === id);
    if (daysLeft > 1 || earlier.length >= batches) return undefined;
  }
  const passing =
    sum(knackFactors(ground, thing).map(({ percent }) => percent)) +
    weatherPercent(site, ground.weather[0]);
  const count = unitsAt(thing, site.percent + passing);
  return count > 0 ? { good: thing.product, count } : undefined;
}

/** What the season and the perks multiply the cost of food or of water by. */
export function upkeepTimes(ground: Ground, kind: ProducerKind, day = ground.day): number {
  return (
    UPKEEP_FACTORS[seasonOn(PLACE, day)][kind] * (kind === 'animal' ? timesOf(ground, 'food') : 1)
  );
}

export function upkeepToday(ground: Ground, { thing: { kind, upkeep }, saves }: Site): Cents {
  if (kind !== 'animal' && kind !== 'crop') return 0;
  const water = kind === 'crop' ? WEATHER[at(ground.weather, 0)].water : 0;
  return Math.round(
    toCents(upkeep) * upkeepTimes(ground, kind) * (1 - saves / 100) * (1 + water / 100),
  );
}

function sitesOf(ground: Ground): Site[] {
  return PLOTS.flatMap((plot) => {
    const id = standingOn(ground, plot);
    return id ? [siteOf(ground, plot, id)] : [];
  });
}

export function groundUpkeep(ground: Ground, kind: ProducerKind): Cents {
  const sites = sitesOf(ground).filter(({ thing }) => thing.kind === kind);
  return sum(sites.map((site) => upkeepToday(ground, site)));
}

export function harmonyOf(ground: Ground): number {
  return Math.max(0, ...sitesOf(ground).map(({ percent }) => percent));
}
