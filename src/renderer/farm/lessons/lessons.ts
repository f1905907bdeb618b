// The first steps. Each is passed by doing it, so they follow from the farm and nothing is stored.
import type { ThingId } from '#shared/farm/catalog';
import type { ThingKind } from '#shared/farm/landViews';
import type { FarmView, FirstStep } from '#shared/farm/views';
import type { FarmTexts } from '../facts';
import { freePlots } from '../land/plots';

export interface Lesson {
  id: keyof FarmTexts['lessons'];
  /** The tile or the button to press. */
  points?: ThingId | 'nextDay' | 'sale';
}

interface Row extends Lesson {
  isDue: (view: FarmView, held: ThingId | undefined) => boolean;
}

const has = ({ plots }: FarmView, kind: ThingKind): boolean =>
  plots.some(({ thing }) => thing?.kind === kind);
const isFirstDay = ({ day }: FarmView): boolean => day === 1;
const hasDelivered = ({ milestones }: FarmView): boolean => milestones.reached.includes('onTime');
const isBare = (view: FarmView): boolean => !has(view, 'animal') && !has(view, 'crop');
const lacksCrop = (view: FarmView): boolean => isFirstDay(view) && !has(view, 'crop');

/** The first that is due is shown. */
// prettier-ignore
const HOMESTEAD: Row[] = [
  { id: 'take',     points: 'chicken', isDue: (view, held) => isBare(view) && !held },
  { id: 'put',                         isDue: isBare },
  { id: 'sow',      points: 'carrot',  isDue: (view, held) => lacksCrop(view) && !held },
  { id: 'sow',      points: 'carrot',  isDue: (view, held) => lacksCrop(view) && held === 'chicken' },
  { id: 'drag',                        isDue: lacksCrop },
  { id: 'morning',  points: 'nextDay', isDue: isFirstDay },
  { id: 'deliver',                     isDue: (view) => !hasDelivered(view) && view.orders.some(({ whyNot }) => !whyNot) },
  { id: 'evening',                     isDue: ({ day }) => day === 2 },
  { id: 'orders',                      isDue: (view) => !hasDelivered(view) && view.day < 5 && view.orders.length > 0 },
  { id: 'grow',                        isDue: (view) => view.day < 9 && freePlots(view).length === 0 && view.land < 8 },
  { id: 'forecast',                    isDue: ({ day }) => day < 9 },
  { id: 'calendar',                    isDue: ({ day }) => day < 11 },
];

const FIRST_STEPS: Record<FirstStep, Lesson> = {
  buy: { id: 'buy', points: 'chicken' },
  next: { id: 'next', points: 'nextDay' },
  sell: { id: 'sell', points: 'sale' },
};

export const LAST_LESSON_DAY = 10;

export function lessonOf(view: FarmView, held?: ThingId): Lesson | undefined {
  if (!view.homestead) return view.firstStep && FIRST_STEPS[view.firstStep];
  if (view.day > LAST_LESSON_DAY || view.failed) return undefined;
  return HOMESTEAD.find(({ isDue }) => isDue(view, held));
}
