// The land in a `.farm` file: an object with a key such as "C3" for each plot that has anything to say.
import * as z from 'zod';
import { idsOf, type Items, type ThingId } from '#shared/farm/catalog';
import { FIRST_PLOTS, PLOT_NAMES, plotName } from '#shared/farm/grid';
import { CHOICES } from '#shared/farm/homestead/happenings';
import { PERKS } from '#shared/farm/homestead/perks';
import { BEDS } from '#shared/farm/homestead/tables';
import { MAX_DAY } from '#shared/farm/limits';
import { RULE_SETS } from '#shared/farm/ruleSets';
import { listOf } from '../fields';
import { each, setOf, whole } from './fields';

const LONGEST_RIPENING = Math.max(...Object.values(BEDS).map(({ ripens }) => ripens));
/** Far above the two that can be in force together. */
const MAX_CHOICES = 10;

export function byName<Value>(plots: readonly (Value | null)[]): Record<string, Value> {
  return Object.fromEntries(
    plots.flatMap((value, plot) => (value ? [[plotName(plot), value]] : [])),
  );
}

function gridOf<Value>(value: z.ZodType<Value>): z.ZodType<(Value | null)[]> {
  return each(PLOT_NAMES, value).transform((named) =>
    PLOT_NAMES.map((name) => named[name] ?? null),
  );
}

export function placesSchema({ thing }: Items): z.ZodType<(ThingId | null)[]> {
  return gridOf(z.enum(thing));
}

const day = whole(1, MAX_DAY);

const plot = z
  .object({
    id: z.enum(RULE_SETS.homestead.items.thing).optional(),
    sown: day.optional(),
    unripe: whole(0, LONGEST_RIPENING).optional(),
    withered: z.literal(true).optional(),
  })
  // A crop is either withered or sown on a known day, and nothing else is either.
  .refine(({ id, sown, unripe, withered }) => {
    const isCrop = id !== undefined && id in BEDS;
    const isGrowing = isCrop && !withered;
    return (
      (isCrop || !withered) && [sown, unripe].every((field) => (field !== undefined) === isGrowing)
    );
  });

export const homesteadSchema = z.object({
  plots: gridOf(plot).refine((plots) => FIRST_PLOTS.every((first) => plots[first])),
  perks: setOf(idsOf(PERKS)),
  choices: listOf(z.object({ id: z.enum(idsOf(CHOICES)), day }), MAX_CHOICES).refine(
    (list) => new Set(list.map((made) => made.day)).size === list.length,
  ),
});
