// What goes with a move: the way from one figure to another, the missile, the dust.
import type { Actor } from './actor';
import { dot, halo, marker, pointer, puff, ring, runes, spark } from './effects';
import { along, heading, pop, shifted, times, within } from './motion';
import type { Spot, Sprite } from './sprite';
import { LANDS, RELEASE, type Style } from './styles';

/** The way that a move takes: through the air from a weapon to a chest, or along the ground. */
export interface Way {
  from: Spot;
  to: Spot;
  lift: number;
}

const DOT_GAP = 24;
export const DUST = '#f3e6cccc';

export function wayBetween(from: Spot, to: Spot, arc: number): Way {
  // A spell for a neighbour still rises enough to be seen.
  return {
    from,
    to,
    lift: arc && Math.max(arc * Math.hypot(to.x - from.x, to.y - from.y), arc * 400),
  };
}

/** A dotted line over the first `share` of a way, which ends in an arrowhead short of its target. */
export function trail({ from, to, lift }: Way, colour: string, share: number, alpha = 1): Sprite[] {
  const length = Math.hypot(to.x - from.x, to.y - from.y) + lift * 0.7;
  const dots = Math.max(4, Math.round(length / DOT_GAP));
  return times(dots - 2, (index) => (index + 1) / dots)
    .filter((part) => part <= share)
    .map((part, index) => {
      const spot = { ...along(from, to, part, lift), alpha };
      return index < dots - 3
        ? { drawing: dot(colour), ...spot }
        : { drawing: pointer(colour), ...spot, turn: heading(from, to, part, lift) };
    });
}

export function ringRound({ x, y, size }: Actor, colour: string): Sprite {
  return { drawing: ring(colour), x, y, size };
}

/** Points down at whoever moves. */
export function markerOver(actor: Actor): Sprite {
  const size = 0.5 + 0.6 * actor.size;
  return { drawing: marker(), ...shifted(actor, 0, -126 * actor.size), size };
}

/** The circle that opens under a mage while a spell gathers. */
export function conjuring({ missile, colour }: Style, mage: Actor, progress: number): Sprite[] {
  if (!missile?.isMagic || progress >= LANDS) return [];
  const { x, y, size } = mage;
  return [
    {
      drawing: runes(colour),
      x,
      y,
      size,
      grow: pop(within(progress, 0, 0.2)),
      alpha: 1 - within(progress, 0.45, LANDS),
    },
  ];
}

export function flight(
  { missile, colour }: Style,
  way: Way,
  size: number,
  progress: number,
): Sprite[] {
  if (!missile || progress >= LANDS) return [];
  const { from, to, lift } = way;
  if (progress < RELEASE) {
    const grow = within(progress, 0, RELEASE);
    return missile.isMagic ? [{ drawing: halo(colour), ...from, size, grow }] : [];
  }
  const share = within(progress, RELEASE, LANDS);
  const wake = times(missile.isMagic ? 5 : 0, (index) => {
    const spot = along(from, to, Math.max(0, share - 0.045 * (index + 1)), lift);
    return {
      drawing: spark(colour),
      ...shifted(spot, 0, index % 2 ? 11 : -11),
      size,
      alpha: 1 - index / 6,
    };
  });
  const turn = missile.isPointed ? heading(from, to, share, lift) : 0;
  return [
    ...wake,
    { drawing: missile.drawing, ...along(from, to, share, lift), size: 0.4 + size, turn },
  ];
}

/** What a runner kicks up. */
export function dust(runner: Actor): Sprite[] {
  const { size, facing, progress } = runner;
  return times(runner.pose === 'run' ? 3 : 0, (index) => {
    const age = (index + ((progress * 2) % 1)) / 3;
    const spot = shifted(runner, -facing * (24 + 64 * age) * size, -(4 + 12 * age) * size);
    return { drawing: puff(DUST), ...spot, size, grow: 0.5 + 0.5 * age, alpha: 1 - age };
  });
}
