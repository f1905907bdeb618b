// What the scene is told. It knows no rule: every name and figure comes ready to show.
import type { GoodId } from '../../art/farm/goods';
import type { Soil } from '../../art/farm/ground';
import type { Growth } from '../../art/farm/plants';
import type { Season } from '../../art/farm/seasons';
import type { StandingId, ThingId } from '../../art/farm/things';
import type { Weather } from '../../art/farm/weather';

/** A plot, or something in the yard. */
export interface Place {
  /** Unique in the scene. */
  id: string;
  /** All that a screen reader says of it. */
  name: string;
  /** A few characters that are always on show: a head count, a price, the days left. */
  tag?: string;
  /** A workshop at work smokes. */
  isBusy?: boolean;
  /** A picture in a bubble over it: what it lacks, or has ready. */
  bubble?: GoodId | 'coin' | 'alert';
}

export interface Plot extends Place {
  /** Its column and row. The yard is above the top row. */
  x: number;
  y: number;
  /** Still wild, but with a signpost. */
  isForSale?: boolean;
  soil?: Soil;
  thing?: ThingId;
  /** Of a crop. Ripe, if not given. */
  growth?: Growth;
  /** How many animals or plants to draw, as far as they fit. A full plot, if not given. */
  count?: number;
}

export interface YardPlace extends Place {
  thing: StandingId;
}

export interface Farmstead {
  season: Season;
  weather?: Weather;
  /** Whatever is not listed is woodland. The view closes in on those that are. */
  plots: Plot[];
  /** From the middle outwards, so that one added at the end moves no other. */
  yard: YardPlace[];
}

/** Laid over a place while the player decides. */
export interface Mark {
  ghost?: ThingId;
  /** Its text must carry the sign, as in "+20%". */
  effect?: { text: string; tone: 'good' | 'bad' | 'plain' };
  isBest?: boolean;
  isSelected?: boolean;
  /** What is in hand cannot go here. */
  isDimmed?: boolean;
}

/** `from`, `to` and `at` are places' ids. What is placed, grows or is cleared needs no event. */
export type FarmEvent =
  | { kind: 'day' }
  | { kind: 'goods'; good: GoodId; from: string; to: string }
  | { kind: 'coins'; from: string; text?: string }
  | { kind: 'note'; at: string; text: string; tone: 'good' | 'bad' };
