// What the raiders are about to do, drawn on the field.
import { COLUMN, columnOf, isOurs, laneOf } from '#shared/outpost/raid/board';
import type { Forecast, IntentView } from '#shared/outpost/raid/views';
import { ring } from '../../art/stage/effects';
import { shifted } from '../../art/stage/motion';
import type { Spot, Sprite } from '../../art/stage/sprite';
import type { Layout } from './layout';
import { DEED_LOOKS } from './looks';
import { arrowAlong, badge, COLOURS, doom, glyph } from './signs';
import type { Tableau } from './state';

/** What goes under the figures, and over them. */
export interface Dressing {
  under: Sprite[];
  over: Sprite[];
}

export function together(dressings: Dressing[]): Dressing {
  return {
    under: dressings.flatMap(({ under }) => under),
    over: dressings.flatMap(({ over }) => over),
  };
}

/** From a raider's feet to the badge of its intent. */
const BADGE = { x: -82, y: -104 };

function colourOf({ result, damage }: IntentView): string {
  if (result === 'burns') return COLOURS.fire;
  if (result !== 'lands') return COLOURS.idle;
  return damage > 0 ? COLOURS.harm : COLOURS.spell;
}

/** `alphaOf` lets one raider's intent stand out from the rest. */
export function intentSigns(
  layout: Layout,
  tableau: Tableau,
  forecast: Forecast,
  alphaOf: (intent: IntentView) => number,
): Dressing {
  const burns = [...forecast.burns];
  const dressings = forecast.intents.map((intent, index) => {
    const { deed, damage, result, from, target } = intent;
    const burnt = result === 'burns' ? burns.findIndex(({ lane }) => lane === laneOf(target)) : -1;
    const [bed] = burnt < 0 ? [] : burns.splice(burnt, 1);
    const { under, over } = arrows(layout, tableau, intent, bed && layout.bedOf(bed));
    const isVoid = result === 'forestalled';
    const drawing = badge(index + 1, DEED_LOOKS[deed].glyph, damage, colourOf(intent), isVoid);
    const faded = (sprite: Sprite): Sprite => ({ ...sprite, alpha: alphaOf(intent) });
    return {
      under: under.map(faded),
      over: over.map(faded),
      badge: faded({ drawing, ...shifted(layout.spotOf(from), BADGE.x, BADGE.y) }),
    };
  });
  const { under, over } = together(dressings);
  return { under, over: [...over, ...dressings.map((one) => one.badge)] };
}

function arrows(layout: Layout, { units }: Tableau, intent: IntentView, bed?: Spot): Dressing {
  const { path, from, target, lands, result, hits } = intent;
  if (result === 'forestalled') return { under: [], over: [] };
  const colour = colourOf(intent);
  const start = layout.spotOf(from);
  // Two raiders of one lane each keep a track of their own.
  const track = columnOf(from) === COLUMN.theirBack ? -30 : -4;
  const landing = lands === undefined ? undefined : layout.spotOf(lands);
  const end = landing ?? bed ?? layout.bedOf({ lane: laneOf(target), field: 0 });

  if (path === 'lane') {
    const to = { x: end.x + (landing ? 56 : 40), y: layout.laneY(laneOf(target)) + track };
    const arrow = arrowAlong({ from: shifted(start, -52, track), to, lift: 0 }, colour, 10);
    return { under: [arrow], over: [] };
  }
  // One who aims at its own place strikes all about it, or nobody.
  const ends =
    target === from && path === 'place'
      ? units
          .filter(({ id }) => hits.some(({ unit }) => unit === id))
          .map(({ place }) => layout.spotOf(place))
      : [end];
  const isFacingUs = lands === undefined || isOurs(lands) || target === from;
  const isOnFigure = result === 'lands' && units.some(({ place }) => place === lands);
  const miss = result === 'misses' ? [{ drawing: glyph('cross', 0), ...shifted(end, 4, -6) }] : [];
  return {
    under:
      landing && target !== from
        ? [{ drawing: ring(colour), ...shifted(landing, 0, -3), size: 1.25 }]
        : [],
    over: ends.flatMap((spot) => {
      const to = isOnFigure
        ? shifted(spot, isFacingUs ? 44 : 30, -62 + track / 2)
        : shifted(spot, 22, -14);
      const lift = Math.round(14 + Math.abs(spot.x - start.x) / 20);
      return [
        ...miss,
        arrowAlong({ from: shifted(start, BADGE.x - 20, BADGE.y + 6), to, lift }, colour, 6),
      ];
    }),
  };
}

export function doomedBeds(layout: Layout, { burns }: Forecast): Sprite[] {
  return burns.flatMap((bed) => [
    { drawing: doom(), ...layout.bedOf(bed), size: 0.96 },
    { drawing: glyph('flame', 0), ...shifted(layout.bedOf(bed), -6, -40), size: 2 },
  ]);
}
