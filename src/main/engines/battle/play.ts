import type { Side, Winner } from '#shared/battle/races';
import type { Random } from '../random';
import type { Battle } from './battle';
import type { Skill } from './skill';
import type { Unit } from './squad';

/** A way of playing: it makes the mover's move. */
export type Tactic = (battle: Battle, mover: Unit, random: Random) => void;
export type Tactics = Record<Side, Tactic>;

/** Draws who moves next, after tossing the coin if a round is to begin. */
export function drawMover(battle: Battle, random: Random): Unit {
  const squad = battle.moving ?? battle.startRound(random.below(2) ? battle.dark : battle.light);
  return squad.movers().draw(random);
}

export function drawSkill({ skills }: Unit, random: Random): Skill {
  return skills[random.below(skills.length)] as Skill;
}

/** The ability that was drawn if it has a legal target, or else another that has, if any. */
export function usable(
  battle: Battle,
  mover: Unit,
  drawn: Skill,
  random: Random,
): Skill | undefined {
  if (!battle.targets(mover, drawn).isEmpty) return drawn;
  if (battle.mustWait(mover)) return undefined;
  // Drawing again is as fair as listing the abilities that have a target, and quicker.
  return usable(battle, mover, drawSkill(mover, random), random);
}

/** The specification's way: any ability that has a legal target, at any of its legal targets. */
export const atRandom: Tactic = (battle, mover, random) => {
  const skill = usable(battle, mover, drawSkill(mover, random), random);
  if (skill) battle.act(mover, skill, battle.targets(mover, skill).draw(random));
  else battle.wait(mover);
};

export const BOTH_AT_RANDOM: Tactics = { light: atRandom, dark: atRandom };

export function playOut(battle: Battle, { light, dark }: Tactics, random: Random): Winner {
  while (battle.winner === undefined) {
    const mover = drawMover(battle, random);
    const tactic = mover.squad === battle.light ? light : dark;
    tactic(battle, mover, random);
  }
  return battle.winner;
}
