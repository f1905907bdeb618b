import type { Hint, Reason } from '#shared/battle/views';
import type { Battle } from './battle';
import { bestPlan, strongestBlow, threatOf, type Plan } from './clever';
import { GRAINS_PER_HP } from './skill';
import type { Unit } from './squad';

/** A good order for the mover, or for the whole squad if it `stands`, and why it is good. */
export function hintFor(battle: Battle, mover: Unit, stands: boolean): Hint | undefined {
  const plan = bestPlan(battle, mover, !stands);
  if (!plan) return undefined;
  const reason = reasonFor(battle, mover, plan);
  return { ability: plan.skill.ability, target: plan.target.info.id, reason };
}

function reasonFor(battle: Battle, mover: Unit, { skill, target, worth }: Plan): Reason {
  if (skill.action !== 'attack') {
    const instead = mover.weapon ? battle.blow(mover, mover.weapon) : 0;
    return { kind: 'spell', spell: skill.action, worth: inHp(worth), instead: inHp(instead) };
  }
  if (target.squad.living.members().length === 1) return { kind: 'last' };

  const unsparing = bestPlan(battle, mover, false)?.target ?? target;
  if (unsparing !== target) return { kind: 'spare', spared: unsparing.info.id };

  const threat = inHp(threatOf(battle, target, strongestBlow(target.squad)));
  if (battle.blow(mover, skill) >= target.hp) return { kind: 'kill', threat };
  const kind = threat > inHp(target.plainBlow) ? 'caster' : 'striker';
  return { kind, threat, hp: target.hp / GRAINS_PER_HP };
}

/** To the hundredth, which is as fine as a figure is. */
function inHp(grains: number): number {
  return Math.round((grains * 100) / GRAINS_PER_HP) / 100;
}
