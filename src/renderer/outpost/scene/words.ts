import { sum } from '#shared/lists';
import type { RaidEvent } from '#shared/outpost/raid/events';
import type { UnitId } from '#shared/outpost/raid/setup';
import type { Texts } from '#shared/texts/index';
import { eventsOf } from './script';
import { COLOURS } from './signs';

/** The few words that are painted on the field. */
export interface Words {
  next: string;
  gotAway: string;
  miss: string;
  burnt: string;
  round: (round: number) => string;
  /** What some events do to one unit: a number, and a word for each status. */
  tallies: (events: readonly RaidEvent[], unit: UnitId) => { text: string; colour: string }[];
}

export function wordsOf(t: Texts): Words {
  const { log } = t.outpost.raid;
  const { rises, ...field } = t.outpost.screen.field;
  return {
    ...field,
    round: log.round,
    tallies(all, unit) {
      const events = all.filter((event) => 'unit' in event && event.unit === unit);
      const hits = eventsOf(events, 'hit');
      const lost = sum(hits.map(({ amount }) => amount));
      return [
        ...(hits.length > 0 ? [{ text: lost > 0 ? `−${lost}` : '0', colour: '#ffe27a' }] : []),
        ...eventsOf(events, 'heal').map(({ amount }) => ({
          text: `+${amount}`,
          colour: COLOURS.good,
        })),
        ...eventsOf(events, 'rise').map(() => ({ text: rises, colour: COLOURS.spell })),
        ...eventsOf(events, 'status').map(({ status, amount }) => ({
          text: log.statuses[status](amount),
          colour: '#fff',
        })),
      ];
    },
  };
}
