// What a night does to the crops, and what the forecast tells of the nights to come.
import type { CropId } from '#shared/farm/catalog';
import { PLOTS } from '#shared/farm/grid';
import { CHOICES, HAPPENINGS } from '#shared/farm/homestead/happenings';
import type { ChoiceId, HappeningId } from '#shared/farm/homestead/happenings';
import { TENDER_DAYS, WEATHER } from '#shared/farm/homestead/weather';
import { CROP_EVENTS, type CropEvent, type FarmEvent } from '#shared/farm/play';
import { at } from '#shared/lists';
import { standingOn, type Ground, type HomesteadState, type Plot } from './ground';
import { THINGS } from './things';
import { siteOf, survives, type Site } from './yields';

/** The day, among those of the forecast, whose frost will kill a seedling. */
export function freezesOn(ground: Ground, { sown }: Plot, site: Site): number | undefined {
  if (sown === undefined || site.thing.parties.includes('hardy')) return undefined;
  const ahead = ground.weather.findIndex(
    (weather) => WEATHER[weather].killsSeedlings && !site.shelters.includes(weather),
  );
  return ahead >= 0 && ground.day + ahead <= sown + TENDER_DAYS ? ground.day + ahead : undefined;
}

/** The evenings that pass before the first yield, if the days after the forecast are dry. */
export function daysToRipen({ weather }: Pick<Ground, 'weather'>, { unripe = 0 }: Plot): number {
  let days = 0;
  for (let left = unripe; left > 0; days++) left -= WEATHER[weather[days] ?? 'sun'].growth;
  return days;
}

export function grown(plot: Plot | null, days: number): Plot | null {
  return plot?.unripe ? { ...plot, unripe: Math.max(0, plot.unripe - days) } : plot;
}

function fateOf(ground: Ground, index: number): Exclude<CropEvent, 'ripened'> | undefined {
  const [plot, id] = [ground.plots[index], standingOn(ground, index)];
  if (!plot || !id || THINGS[id].kind !== 'crop') return undefined;
  const site = siteOf(ground, index, id);
  if (freezesOn(ground, plot, site) === ground.day) return 'frozen';
  return survives(ground, site, ground.day + 1) ? undefined : 'withered';
}

function lastChoice(id: HappeningId): ChoiceId {
  const { choices } = HAPPENINGS[id];
  return at(choices, choices.length - 1);
}

export function overnight(ground: Ground): HomesteadState {
  const { growth } = WEATHER[at(ground.weather, 0)];
  const unanswered = ground.happening
    ? [{ id: lastChoice(ground.happening.id), day: ground.day + 1 }]
    : [];
  return {
    plots: ground.plots.map((plot, index) =>
      fateOf(ground, index) ? { id: plot?.id, withered: true } : grown(plot, growth),
    ),
    perks: ground.perks,
    choices: [...ground.choices, ...unanswered].filter(
      ({ id, day }) => ground.day + 1 < day + (CHOICES[id].boost?.days ?? 0),
    ),
  };
}

export function overnightEvents(dusk: Ground, dawn: Ground): FarmEvent[] {
  const fates = PLOTS.map((plot): CropEvent | undefined => {
    const ripened = dusk.plots[plot]?.unripe && dawn.plots[plot]?.unripe === 0;
    return ripened ? 'ripened' : fateOf(dusk, plot);
  });
  const events = CROP_EVENTS.flatMap((type): FarmEvent[] => {
    const plots = PLOTS.filter((plot) => fates[plot] === type);
    const crops = plots.map((plot) => ({ plot, id: standingOn(dusk, plot) as CropId }));
    return crops.length > 0 ? [{ type, crops }] : [];
  });
  if (dusk.happening) {
    const { id } = dusk.happening;
    events.push({ type: 'unanswered', id, choice: lastChoice(id) });
  }
  return dawn.happening ? [...events, { type: 'happening', id: dawn.happening.id }] : events;
}
