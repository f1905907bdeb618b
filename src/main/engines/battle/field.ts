import type { Choice, Toss, UnitView } from '#shared/battle/views';
import type { Battle } from './battle';
import { GRAINS_PER_HP } from './skill';
import type { Unit } from './squad';

// A battle as the window is told of it.

export function unitsOf(battle: Battle): UnitView[] {
  return battle.units.map((unit) => {
    const { info, hp, privileged, diseased, weapon } = unit;
    return {
      ...info,
      hp: hp / GRAINS_PER_HP,
      privileged,
      diseased,
      toMove: battle.isYetToMove(unit),
      blow: weapon && hp > 0 ? battle.blow(unit, weapon) / GRAINS_PER_HP : 0,
    };
  });
}

export function tossOf({ round, first }: Battle): Toss | undefined {
  return first && { round, first: first.side };
}

export function choicesOf(battle: Battle, mover: Unit): Choice[] {
  return mover.skills.flatMap((skill) => {
    const blow = battle.blow(mover, skill);
    const targets = battle.targets(mover, skill).members();
    return targets.map((target) => ({
      ability: skill.ability,
      action: skill.action,
      target: target.info.id,
      damage: blow / GRAINS_PER_HP,
      factors: battle.factors(mover, skill),
      kills: blow >= target.hp,
    }));
  });
}
