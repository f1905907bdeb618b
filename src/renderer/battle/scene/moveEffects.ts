// What a move adds to its two figures: the way from one to the other, the missile, the hit.
import type { Move } from '#shared/battle/log';
import {
  burst,
  dot,
  ghost,
  halo,
  lettering,
  marker,
  pointer,
  puff,
  ring,
  runes,
  scatter,
  spark,
} from '../../art/stage/effects';
import { along, easeOut, heading, hump, pop, shifted, times, within } from '../../art/stage/motion';
import type { Spot, Sprite } from '../../art/stage/sprite';
import type { Stance } from './stance';
import { LANDS, RELEASE, STYLES, type Style } from './styles';

/** The way that a move takes: through the air from a weapon to a chest, or along the ground. */
export interface Way {
  from: Spot;
  to: Spot;
  lift: number;
}

const DOT_GAP = 24;
const DUST = '#f3e6cccc';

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

export function ringRound({ x, y, size }: Stance, colour: string): Sprite {
  return { drawing: ring(colour), x, y, size };
}

/** Points down at whoever moves. */
export function markerOver(actor: Stance): Sprite {
  const size = 0.5 + 0.6 * actor.size;
  return { drawing: marker(), ...shifted(actor, 0, -126 * actor.size), size };
}

/** The circle that opens under a mage while a spell gathers. */
export function conjuring({ missile, colour }: Style, mage: Stance, progress: number): Sprite[] {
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
export function dust(runner: Stance): Sprite[] {
  const { size, facing, progress } = runner;
  return times(runner.pose === 'run' ? 3 : 0, (index) => {
    const age = (index + ((progress * 2) % 1)) / 3;
    const spot = shifted(runner, -facing * (24 + 64 * age) * size, -(4 + 12 * age) * size);
    return { drawing: puff(DUST), ...spot, size, grow: 0.5 + 0.5 * age, alpha: 1 - age };
  });
}

export function impact(
  move: Move,
  style: Style,
  target: Stance,
  chest: Spot,
  progress: number,
): Sprite[] {
  const { size, facing } = target;
  const since = within(progress, LANDS, 1);
  const sprites: Sprite[] = [];
  const marked = within(progress, LANDS - (style.missile ? 0 : 0.04), LANDS + 0.2);
  if (style.mark && marked > 0 && marked < 1) {
    const grow = 0.7 + 0.5 * easeOut(marked);
    sprites.push({ drawing: style.mark(-facing), ...chest, size, grow, alpha: 1 - marked ** 3 });
  }
  if (move.action === 'attack' && since > 0 && since < 0.4) {
    const weight = 0.5 + Math.min(0.5, move.damage / 40);
    const grow = weight * pop(within(since, 0, 0.2));
    const spot = shifted(chest, 14 * size * facing, 0);
    sprites.push({
      drawing: burst(style.colour),
      ...spot,
      size,
      grow,
      alpha: 1 - within(since, 0.25, 0.4),
    });
  }
  const bit =
    move.action === 'curse'
      ? puff('#3a1656cc')
      : move.action === 'disease'
        ? puff('#93c93acc')
        : spark(style.colour);
  sprites.push(...scatter(bit, chest, 7, 70 * size, since));
  if (move.died && since > 0.3 && since < 1) {
    const risen = within(since, 0.3, 1);
    const spot = shifted(target, -20 * size * facing, -(20 + 70 * risen) * size);
    sprites.push(
      ...scatter(
        puff(DUST),
        shifted(target, -20 * size * facing, -8),
        6,
        60 * size,
        within(since, 0.6, 1),
      ),
    );
    sprites.push({ drawing: ghost(), ...spot, size, alpha: Math.min(0.9, 2 * hump(risen)) });
  }
  return sprites;
}

/**
 * The number or the word over a target. `age` is 1 when its own beat ends, and it rises on and
 * fades through the next, so that it can be read at any speed.
 */
export function tally(move: Move, text: string, target: Stance, age: number): Sprite[] {
  if (age <= 0 || age >= 1.6) return [];
  const colour = move.died ? '#ff6b5c' : move.ability ? STYLES[move.ability].colour : '#fff';
  const size = 0.5 + 0.45 * target.size;
  const drawing = lettering(
    text,
    move.action === 'attack' ? 32 + Math.min(14, move.damage / 2) : 30,
    colour,
  );
  const risen = 22 * easeOut(Math.min(1, age)) + 24 * Math.max(0, age - 1);
  const spot = shifted(target, 0, -(move.died ? 60 : 104) * target.size - risen * size);
  return [
    { drawing, ...spot, size, grow: pop(within(age, 0, 0.4)), alpha: 1 - within(age, 1.3, 1.6) },
  ];
}
