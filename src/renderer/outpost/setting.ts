import type { RaidView } from '#shared/outpost/raid/views';
import type { Light, Setting } from './scene/state';

/** Orcs come at dusk, and the dead by night. */
export const HOURS: Record<RaidView['faction'], Light> = { orcs: 'dusk', undead: 'night' };

/** The outpost of a skirmish, which has no year to give it a season or buildings. */
export function skirmishSetting(raid?: RaidView): Setting {
  return {
    season: 'summer',
    light: raid ? HOURS[raid.faction] : 'day',
    yard: ['house', 'barn', 'well'],
  };
}
