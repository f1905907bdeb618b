import { yearEventText } from '#shared/outpost/texts/year/narrator';
import type { YearEvent } from '#shared/outpost/year/events';
import { GOODS, type Good } from '#shared/outpost/year/goods';
import type { Texts } from '#shared/texts/index';

const ROUTINE = new Set<YearEvent['kind']>(['dawn', 'sown', 'meal', 'harvest', 'produce']);

function gainOf(event: YearEvent, good: Good): number {
  if (event.kind === 'raid') return good === 'gold' ? event.gold : 0;
  return 'good' in event && event.good === good ? event.amount : 0;
}

/** What came of a move, in a few sentences: the daily round is only summed up. */
export function recapOf(t: Texts, news: readonly YearEvent[]): string {
  const gains = GOODS.flatMap((good) => {
    const sum = news.reduce((all, event) => all + gainOf(event, good), 0);
    return sum > 0 ? t.outpost.year.names.amounts[good](sum) : [];
  });
  return [
    ...news.flatMap((event) => (ROUTINE.has(event.kind) ? [] : yearEventText(t, event))),
    ...(gains.length > 0 ? [t.outpost.yearScreen.bar.gathered(t.format.list(gains))] : []),
  ].join(' ');
}
