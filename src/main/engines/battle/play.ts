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
  const skill = mover.skills[random.below(mover.skills.length)] as Skill;
  if (skill.action !== 'attack') return castAtRandom(battle, mover, skill, random);
  battle.attack(mover, skill, battle.enemiesOf(mover.squad).living.draw(random));
};

function castAtRandom(battle: Battle, mover: Unit, spell: Skill, random: Random): void {
  const targets = battle.targets(mover, spell);
  if (!targets.isEmpty) battle.act(mover, spell, targets.draw(random));
  else if (battle.mustWait(mover)) battle.wait(mover);
  // Drawing again is as fair as listing the abilities that have a target, and quicker.
  else atRandom(battle, mover, random);
}

export const BOTH_AT_RANDOM: Tactics = { light: atRandom, dark: atRandom };

export function playOut(battle: Battle, { light, dark }: Tactics, random: Random): Winner {
  while (battle.winner === undefined) {
    const mover = drawMover(battle, random);
    const tactic = mover.squad === battle.light ? light : dark;
    tactic(battle, mover, random);
  }
  return battle.winner;
}
