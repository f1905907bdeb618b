// All that can be clicked at the outpost: what it shows at a glance, and what its card offers.
import type { Who } from '#shared/outpost/raid/views';
import type { HeroView, Offer } from '#shared/outpost/year/views';
import type { PictureId } from '../../../art/farm/pictures';
import type { Box } from '../../../art/geometry';

export interface Row {
  offer: Offer;
  name: string;
  detail?: string;
  picture?: PictureId;
  who?: Who;
}

export interface Sight {
  id: string;
  box: Box;
  title: string;
  /** Said on pointing, but not in the card, which shows more. */
  summary?: string;
  notes: string[];
  rows: Row[];
  /** The few words that are always on show. `alert` wants the player, and `faint` cannot be had now. */
  tag?: { text: string; picture?: PictureId; tone?: 'alert' | 'faint'; isInside?: boolean };
  /** More than one of its rows may be wanted, so its card stays open. */
  staysOpen?: boolean;
  hero?: HeroView;
}

export function priceTag({ cost, refusal }: Offer): Sight['tag'] {
  return { text: String(cost), picture: 'coin', tone: refusal && 'faint', isInside: true };
}
