// What a move does to its target: the hit, and the number that rises.
import type { Move } from '#shared/battle/log';
import { burst, ghost, lettering, puff, scatter, spark } from '../../art/stage/effects';
import { easeOut, hump, pop, shifted, within } from '../../art/stage/motion';
import type { Spot, Sprite } from '../../art/stage/sprite';
import { LANDS, STYLES, type Style } from '../../art/stage/styles';
import { DUST } from '../../art/stage/ways';
import type { Stance } from './stance';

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
