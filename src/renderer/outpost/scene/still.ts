// The picture between actions: who stands where, what is coming, and what an order would change.
import { isOurs, LANES } from '#shared/outpost/raid/board';
import type { Forecast, IntentView, OrderOption, UnitView } from '#shared/outpost/raid/views';
import { drift } from '../../art/fields/life';
import { figureSprite, TINTS } from '../../art/stage/actor';
import { confetti, lettering, ring, signboard } from '../../art/stage/effects';
import { noise, shifted } from '../../art/stage/motion';
import type { Sprite } from '../../art/stage/sprite';

import { figureOf, statureOf } from '../figures';
import { doomedBeds, intentSigns, together, type Dressing } from './intents';
import type { Layout } from './layout';
import { eventsOf } from './script';
import { arrowAlong, COLOURS, glyph, sight } from './signs';
import { after, type Attention, type Tableau } from './state';
import type { Stance, Troupe } from './troupe';
import type { Words } from './words';

const SPENT = '#3a335059';
const SHADOWY = '#241a3b8c';
const SIGHTS = { attack: COLOURS.order, ability: COLOURS.gold, move: COLOURS.order };

export function stillSprites(
  troupe: Troupe,
  tableau: Tableau,
  attention: Attention,
  words: Words,
  life: number,
): Sprite[] {
  if (tableau.outcome) return finale(troupe, tableau, words, life);
  const { preview, selected, pointedAt } = attention;
  const forecast = preview?.forecast ?? tableau.forecast;
  // The fallen stay in a preview, and health is shown from what it is now.
  const shown = (preview?.events ?? [])
    .filter(({ kind }) => kind === 'step' || kind === 'status')
    .reduce(after, tableau);
  const stances = shown.units.map((unit): Stance => {
    const isSpent = unit.hasActed && isOurs(unit.place);
    const isDoomed = !isOurs(unit.place) && forecast?.falls.includes(unit.id);
    const rim =
      unit.id === selected ? COLOURS.order : unit.place === pointedAt ? '#fff' : undefined;
    const tint = isDoomed ? TINTS.dead : isSpent ? SPENT : undefined;
    return { ...troupe.atEase(unit, isSpent ? 0 : life), rim, tint };
  });
  if (!forecast) return troupe.bodies(stances);

  const { layout } = troupe;
  const singled = !preview && forecast.intents.find(({ from }) => from === pointedAt);
  const alphaOf = (intent: IntentView): number => (singled && intent !== singled ? 0.3 : 1);
  const { under, over } = together([
    targetSigns(layout, shown, attention),
    { under: doomedBeds(layout, forecast), over: [] },
    intentSigns(layout, shown, forecast, alphaOf),
  ]);
  const chosen = stances.filter(({ unit }) => unit.id === selected);
  return [
    ...chosen.map(({ x, y }) => ({ drawing: ring(COLOURS.order), x, y: y - 3, size: 1.25 })),
    ...under,
    ...waiting(layout, tableau, words),
    ...troupe.bodies(stances),

    ...over,
    ...stances.flatMap((stance) => [
      ...troupe.signs(stance, forecast.hp[stance.unit.id]),
      ...fateOf(stance, tableau, forecast),
    ]),
    ...(preview ? orderSigns(layout, tableau, preview, words) : []),
  ];
}

/** A skull for whoever would fall. Beside a defender's health: its order is given, or its ability is ready. */
function fateOf(stance: Stance, { cast }: Tableau, { falls }: Forecast): Sprite[] {
  const { id, hasActed, restsFor, place } = stance.unit;
  const skull = { drawing: glyph('skull', 0), ...shifted(stance, 0, -30), size: 1.9 };
  const isReady = cast[id - 1]?.ability && restsFor === 0;
  const mark = isOurs(place) && (hasActed ? 'tick' : isReady && 'star');
  return [
    ...(falls.includes(id) ? [skull] : []),
    ...(mark ? [{ drawing: glyph(mark, 0), ...shifted(stance, 62, 22), size: 0.9 }] : []),
  ];
}

function targetSigns(
  layout: Layout,
  { units }: Tableau,
  { targets, preview }: Attention,
): Dressing {
  return together(
    [...(targets ?? [])].map(([place, kind]) => {
      const spot = layout.spotOf(place);
      if (units.some((unit) => unit.place === place)) {
        // With an order in view, the other choices would only be clutter.
        const isLeft = preview && (preview.order.to ?? preview.order.target) !== place;
        return {
          under: [],
          over: isLeft ? [] : [{ drawing: sight(SIGHTS[kind]), ...shifted(spot, 0, -42) }],
        };
      }
      const pad = { drawing: ring(SIGHTS[kind]), ...shifted(spot, 0, -3), size: 1.1, alpha: 0.6 };
      return {
        under: [pad],
        over: [{ drawing: glyph('steps', 0), ...shifted(spot, 0, -5), size: 0.95 }],
      };
    }),
  );
}

/** The order's own arrow, and what it deals at once. */
function orderSigns(
  layout: Layout,
  tableau: Tableau,
  { order, events }: OrderOption,
  words: Words,
): Sprite[] {
  const home = tableau.units.find(({ id }) => id === order.unit)?.place ?? order.target;
  const ways = [
    [home, order.target],
    [order.target, order.to ?? order.target],
  ] as const;
  const arrows = ways
    .filter(([from, to]) => from !== to)
    .map(([from, to]) => {
      const [start, end] = [layout.spotOf(from), layout.spotOf(to)];
      const isWalk = order.kind === 'move';
      const side = Math.sign(end.x - start.x);
      const way = isWalk
        ? {
            from: shifted(start, 0, -6),
            to: shifted(end, side ? -50 * side : 0, side ? -6 : end.y > start.y ? -130 : 42),
            lift: 0,
          }
        : {
            from: shifted(start, 44 * (side || 1), -48),
            to: shifted(end, -46 * (side || -1), -48),
            lift: side ? 0 : 1,
          };
      return arrowAlong(way, COLOURS.order, 7);
    });
  const shown = eventsOf(events, 'step').reduce(after, tableau);
  const tallies = shown.units.flatMap((unit) =>
    words.tallies(events, unit.id).map(({ text, colour }, index) => ({
      drawing: lettering(text, index === 0 && text.length < 4 ? 34 : 21, colour),
      ...shifted(layout.spotOf(unit.place), 10, -116 + 28 * index),
    })),
  );
  return [...arrows, ...tallies];
}

/** The next round's raiders, in the shadow of the woods. */
export function waiting(layout: Layout, { incoming = [] }: Tableau, words: Words): Sprite[] {
  return LANES.flatMap((lane) => {
    const coming = incoming.filter((one) => one.lane === lane);
    const spot = layout.waitingAt(lane);
    const figures = coming.map(({ raider }, index) => {
      const who = { kind: 'raider', raider } as const;
      const offset = index - (coming.length - 1) / 2;
      const actor = {
        ...shifted(spot, Math.min(42, 90 / coming.length) * offset, 10 * offset - 8),
        size: 0.82 * statureOf(who),
        facing: -1,
        pose: 'idle',
        progress: 0,
      } as const;
      return figureSprite(actor, { figure: figureOf(who, ''), name: raider, tint: SHADOWY });
    });
    const sign = { drawing: signboard(words.next, 16, '#ffd0c8'), ...shifted(spot, 0, 22) };
    return coming.length > 0 ? [...figures, sign] : [];
  });
}

function finale(troupe: Troupe, { units, outcome }: Tableau, words: Words, life: number): Sprite[] {
  const { layout } = troupe;
  const gotAway = outcome?.gotAway ?? [];
  const hasStayed = ({ place }: UnitView): boolean => isOurs(place) || outcome?.ending !== 'routed';
  const stances = units.filter(hasStayed).map((unit): Stance => {
    const stance = troupe.atEase(unit, life);
    const cheers = isOurs(unit.place) === outcome?.isWon;
    return cheers
      ? { ...stance, pose: 'cheer', progress: (4 * life + noise(unit.id)) % 1 }
      : stance;
  });
  const area = { x: 0, y: 0, width: layout.width, height: layout.height };
  return [
    ...troupe.bodies(stances),
    ...stances.flatMap((stance) =>
      gotAway.includes(stance.unit.id)
        ? [{ drawing: signboard(words.gotAway, 20, COLOURS.fire), ...shifted(stance, 0, 24) }]
        : troupe.signs(stance),
    ),
    ...(outcome?.isWon ? [COLOURS.gold, COLOURS.order, '#ff8ab0'] : []).flatMap((colour, index) =>
      drift(area, 9 + index, (life + index / 3) % 1, confetti(colour), {
        x: 30 - 30 * index,
        y: 150,
      }),
    ),
  ];
}
