// Every move that can be made now, for programs that play.
import type { Command } from '#shared/farm/commands';
import { PLOTS } from '#shared/farm/grid';
import { PERKS_OFFERED } from '#shared/farm/homestead/perks';
import { HAPPENINGS } from '#shared/farm/homestead/happenings';
import type { Farm } from './farm';
import { GameManager } from './gameManager';
import { freePlots, type Ground } from './homestead/ground';
import { clear, move, openPlots, place, vacate } from './homestead/placing';
import { purchaseOf } from './moves';

/** A quantity is given as one. Standing orders are settings and not moves, so they are left out. */
export function legalMoves(farm: Farm): Command[] {
  const { content, ground, barn, workshops } = farm;
  const state = farm.toState();
  const options = (type: 'choose' | 'perk', count: number): Command[] =>
    Array.from({ length: count }, (_, index) => ({ type, option: index + 1 }));
  const candidates: Command[] = [
    { type: 'next', days: 1 },
    ...options('choose', ground?.happening ? HAPPENINGS[ground.happening.id].choices.length : 0),
    ...options('perk', PERKS_OFFERED),
    ...farm.orders.map(({ number }): Command => ({ type: 'deliver', order: number })),
    { type: 'sell' },
    { type: 'surplus' },
    ...barn.lots.map(([id]): Command => ({ type: 'sell', id })),
    ...content.producers.map((producer) => purchaseOf(producer, 1)),
    ...farm.holdings.map(([{ name }]): Command => ({ type: 'remove', id: name, count: 1 })),
    ...content.items.improvement.map((id): Command => ({ type: 'improve', id })),
    ...content.items.workshop.map((id): Command => ({ type: 'build', id })),
    ...workshops.built.map((id): Command => ({
      type: workshops.get(id).paused ? 'resume' : 'pause',
      id,
    })),
    { type: 'enlarge' },
  ];
  const legal = candidates.filter((command) => new GameManager(state).play(command).ok);
  return ground ? [...legal, ...onLand(farm, ground)] : legal;
}

/** One plot at a time, and for each pen one example of a move. */
function onLand(farm: Farm, ground: Ground): Command[] {
  const open = openPlots(farm, ground);
  const [to] = freePlots(ground);
  const where = (type: 'clear' | 'vacate', check: typeof clear): Command[] =>
    PLOTS.filter((plot) => check(farm, [plot]).ok).map((plot) => ({ type, plots: [plot] }));
  return [
    ...farm.content.items.thing.flatMap((id) =>
      open
        .filter((plot) => place(farm, id, [plot]).ok)
        .map((plot): Command => ({ type: 'place', id, plots: [plot] })),
    ),
    ...where('clear', clear),
    ...where('vacate', vacate),
    ...PLOTS.flatMap((from): Command[] =>
      to !== undefined && move(farm, from, to).ok ? [{ type: 'move', from, to }] : [],
    ),
  ];
}
