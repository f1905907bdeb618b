import type { Battle } from './battle';
import { bestPlan, type Act } from './clever';
import { choicesOf } from './field';
import type { Unit } from './squad';

/** An order as it is given and stored: nothing says yet that it is legal. */
export interface Wish {
  ability: string;
  target: string;
}

/** The orders that stand. */
export interface Standing {
  /** The enemy that all are to strike. */
  focus?: string;
  /** What each caster was last told. */
  casters: Partial<Record<string, Wish>>;
}

export const NOTHING_STANDS: Standing = { casters: {} };

/** The move that an order asks for, if the rules allow it. */
export function legalAct(battle: Battle, mover: Unit, wish: Wish): Act | undefined {
  const skill = mover.skills.find(({ ability }) => ability === wish.ability);
  const target = livingUnit(battle, wish.target);
  const isLegal = skill && target && battle.targets(mover, skill).includes(target);
  return isLegal ? { skill, target } : undefined;
}

export function withOrder(standing: Standing, mover: Unit, { skill, target }: Act): Standing {
  const wish = { ability: skill.ability, target: target.info.id };
  return {
    focus: skill.action === 'attack' ? wish.target : standing.focus,
    casters: isCaster(mover) ? { ...standing.casters, [mover.info.id]: wish } : standing.casters,
  };
}

/** What the standing orders have the mover do, or nothing if the player must be asked. */
export function actUnder(standing: Standing, battle: Battle, mover: Unit): Act | undefined {
  const target = livingUnit(battle, standing.focus);
  const strike = target && mover.weapon && { skill: mover.weapon, target };
  if (!isCaster(mover)) return strike;
  // No spell is worth more than the kill.
  if (strike && battle.blow(mover, strike.skill) >= strike.target.hp) return strike;

  const told = standing.casters[mover.info.id];
  const wasToStrike = mover.skills.some(
    ({ ability, action }) => action === 'attack' && ability === told?.ability,
  );
  const best = bestPlan(battle, mover);
  if (told && livingUnit(battle, told.target)) {
    return wasToStrike ? strike : (legalAct(battle, mover, told) ?? insteadOf(best, strike));
  }
  // Its order has lapsed, or it never had one. It asks only if there is something to decide.
  if (wasToStrike && best?.skill.action === 'attack') return strike;
  const choices = choicesOf(battle, mover);
  if (choices.every(({ action }) => action === 'attack')) return strike;
  return told && choices.length === 1 ? best : undefined;
}

/** A spell that cannot be repeated this round gives way to the next best thing. */
function insteadOf(best: Act | undefined, strike: Act | undefined): Act | undefined {
  return best?.skill.action === 'attack' ? strike : best;
}

function isCaster({ skills }: Unit): boolean {
  return skills.some(({ action }) => action !== 'attack');
}

function livingUnit({ units }: Battle, id: string | undefined): Unit | undefined {
  return units.find(({ info, hp }) => info.id === id && hp > 0);
}
