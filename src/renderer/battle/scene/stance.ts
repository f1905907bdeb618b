import type { Move } from '#shared/battle/log';
import type { Pose } from '../../art/figure/poses';
import { delivering } from '../../art/stage/actor';
import { along, easeBoth, hump, shifted, within } from '../../art/stage/motion';
import type { Spot } from '../../art/stage/sprite';
import { LANDS, STYLES } from '../../art/stage/styles';
import type { Post } from './formation';
import type { Standing } from './standing';

/** A unit at one moment. */
export interface Stance extends Post {
  unit: Standing;
  pose: Pose;
  progress: number;
  /** How far it stands in the light of privilege, from 0 to 1. */
  light: number;
  /** The health that it has just lost, and that its bar still shows in white. */
  ebb: number;
  isFlashing?: boolean;
}

/** How far a privileged figure of size 1 steps forward. */
const STEP = 46;

function footing(post: Post, { privileged }: Standing): Spot {
  return shifted(post, privileged ? STEP * post.size * post.facing : 0, 0);
}

/** A unit that takes no part in the move. `breath` is its own phase of the idle loop. */
export function atEase(post: Post, unit: Standing, breath: number): Stance {
  const pose =
    unit.hp > 0
      ? ({ pose: 'idle', progress: breath } as const)
      : ({ pose: 'fall', progress: 1 } as const);
  return { ...post, ...footing(post, unit), ...pose, unit, light: Number(unit.privileged), ebb: 0 };
}

/** The unit that moves, given how it stands before and after, and where its target is. */
export function acting(
  move: Move,
  before: Stance,
  after: Stance,
  target: Stance,
  progress: number,
): Stance {
  const light = before.light * (1 - within(progress, LANDS, 0.9));
  const stance = { ...(progress < LANDS ? before : after), light };
  const style = move.ability && STYLES[move.ability];
  return delivering(stance, style, { before, after, target }, progress);
}

/** The unit that a move is made on. */
export function suffering(move: Move, before: Stance, after: Stance, progress: number): Stance {
  if (progress < LANDS) return before;
  const since = within(progress, LANDS, 1);
  const stance = {
    ...after,
    ...along(before, after, easeBoth(since)),
    light: before.light + (after.light - before.light) * within(since, 0, 0.5),
    ebb: (before.unit.hp - after.unit.hp) * (1 - within(since, 0.4, 1)),
  };
  if (move.action === 'buff') return { ...stance, pose: 'cheer', progress: since };
  const knock = move.action === 'attack' ? 16 * hump(Math.sqrt(since)) : 0;
  return {
    ...stance,
    x: stance.x - knock * stance.size * stance.facing,
    pose: move.died ? 'fall' : 'flinch',
    progress: since,
    isFlashing: move.action === 'attack' && since < 0.14,
  };
}
