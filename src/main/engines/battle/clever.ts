import type { Command } from '#shared/battle/log';
import type { Battle } from './battle';
import { atRandom, BOTH_AT_RANDOM, type Tactic, type Tactics } from './play';
import type { Skill } from './skill';
import type { Squad, Unit } from './squad';

/** A move, but for who makes it. */
export interface Act {
  skill: Skill;
  target: Unit;
}

export interface Plan extends Act {
  /** The damage that it deals, adds or prevents, in grains. */
  worth: number;
}

/**
 * The move of one who plays to win, or nothing if the unit must wait. It is also the hint.
 * @param spares whether to leave a nearly dead enemy to a weaker ally, which "all strike" cannot do
 */
export function bestPlan(battle: Battle, mover: Unit, spares = true): Plan | undefined {
  let best: Plan | undefined;
  for (const skill of mover.skills) {
    const isAttack = skill.action === 'attack';
    if (isAttack && skill !== mover.weapon) continue;
    const plan = isAttack
      ? planAttack(battle, mover, skill, spares)
      : planSpell(battle, mover, skill);
    if (plan && (!best || plan.worth > best.worth)) best = plan;
  }
  return best;
}

export const cleverly: Tactic = (battle, mover) => {
  const plan = bestPlan(battle, mover);
  if (plan) battle.act(mover, plan.skill, plan.target);
  else battle.wait(mover);
};

/** How each side plays when left to itself. A commanded side follows the hints. */
export function tacticsOf(command: Command | undefined): Tactics {
  if (!command) return BOTH_AT_RANDOM;
  const opponent = command.opponent === 'clever' ? cleverly : atRandom;
  return { light: opponent, dark: opponent, [command.side]: cleverly };
}

/** Strikes where the blow does most to silence the enemy: much threat on little HP. */
function planAttack(battle: Battle, mover: Unit, skill: Skill, spares: boolean): Plan | undefined {
  const blow = battle.blow(mover, skill);
  const enemies = battle.enemiesOf(mover.squad);
  const champion = strongestBlow(enemies);
  let target: Unit | undefined;
  let bestGain = -1;
  for (const enemy of enemies.units) {
    if (enemy.hp === 0) continue;
    const isWaste = spares && blow > enemy.hp && weakerAllyCanFinish(battle, mover, blow, enemy);
    const gain = isWaste ? 0 : threatOf(battle, enemy, champion) * Math.min(1, blow / enemy.hp);
    if (gain <= bestGain) continue;
    target = enemy;
    bestGain = gain;
  }
  // A kill now is worth more than any spell: the dead strike no more.
  return target && { skill, target, worth: blow >= target.hp ? Infinity : blow };
}

function planSpell(battle: Battle, mover: Unit, skill: Skill): Plan | undefined {
  let best: Plan | undefined;
  for (const target of battle.targets(mover, skill).members()) {
    const worth = swingOf(battle, skill) * target.plainBlow;
    // Of equals, the healthiest is the likeliest to live until the spell tells.
    const isBetter =
      !best || worth > best.worth || (worth === best.worth && target.hp > best.target.hp);
    if (isBetter) best = { skill, target, worth };
  }
  return best;
}

/** The share of its target's next blow that a spell wins for the caster's side. */
function swingOf({ privilege, disease }: Battle, { action }: Skill): number {
  return action === 'disease' ? 1 - disease / 100 : privilege / 100 - 1;
}

/** What a unit costs its enemies each round, by its own blows or by its spells. */
export function threatOf(battle: Battle, unit: Unit, champion: number): number {
  // Never quite nothing, so that the harmless too are finished off one by one.
  let threat = Math.max(1, unit.plainBlow);
  for (const skill of unit.skills) {
    if (skill.action !== 'attack') threat = Math.max(threat, swingOf(battle, skill) * champion);
  }
  return threat;
}

function weakerAllyCanFinish(battle: Battle, mover: Unit, blow: number, enemy: Unit): boolean {
  return mover.squad.units.some((ally) => {
    const allyBlow = ally.weapon ? battle.blow(ally, ally.weapon) : 0;
    return allyBlow >= enemy.hp && allyBlow < blow && mover.squad.toMove.has(ally);
  });
}

export function strongestBlow({ units }: Squad): number {
  let most = 0;
  for (const { hp, plainBlow } of units) if (hp > 0 && plainBlow > most) most = plainBlow;
  return most;
}
