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

/** The specification's way: any ability that has a legal target, at any of its legal targets. */
export const atRandom: Tactic = (battle, mover, random) => {
  const { skills } = mover;
  // Drawing again after an ability with no target is as fair as listing the others, and quicker.
  do {
    const skill = skills[random.below(skills.length)] as Skill;
    const targets = battle.targets(mover, skill);
    if (!targets.isEmpty) return battle.act(mover, skill, targets.draw(random));
  } while (!battle.mustWait(mover));
  battle.wait(mover);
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
