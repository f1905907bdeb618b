import { capitalize } from '../texts/grammar';
import type { Texts } from '../texts/index';
import type { Move, UnitInfo } from './log';
import type { Winner } from './races';
import type { Hint } from './views';

/** Enough for any product of a figure and both multipliers, so that nothing is rounded. */
export const HP_DECIMALS = 6;

/** Puts a battle's moves into words, the same in the window, the files and the terminal. */
export class Narrator {
  readonly #t: Texts;
  readonly #units: Map<string, UnitInfo>;

  constructor(t: Texts, units: readonly UnitInfo[]) {
    this.#t = t;
    this.#units = new Map(units.map((unit) => [unit.id, unit]));
  }

  unit(id: string): UnitInfo {
    const unit = this.#units.get(id);
    if (!unit) throw new RangeError(`No unit ${id}`);
    return unit;
  }

  name(id: string): string {
    return capitalize(this.#t.battle.unitName(this.unit(id)));
  }

  /** Who did what to whom. */
  deed({ actor, ability, target }: Pick<Move, 'actor' | 'ability' | 'target'>): string {
    const { log } = this.#t.battle;
    const what = ability && target ? log.deed(ability, this.unit(target)) : log.waits;
    return `${this.name(actor)} ${what}`;
  }

  /** "15", or "15 × 1.5 × 0.5 = 11.25". */
  blow({ factors, damage }: Pick<Move, 'factors' | 'damage'>): string {
    const product = factors.map((factor) => this.hp(factor)).join(' × ');
    return factors.length > 1 ? `${product} = ${this.hp(damage)}` : product;
  }

  /** What a move came to, unless it was a wait. */
  effect(move: Move): string {
    const { log } = this.#t.battle;
    if (move.action === 'wait') return '';
    if (move.action !== 'attack') return log.spellEffects[move.action];
    const left = move.died ? log.killed : log.hpLeft(this.hp(move.targetHp ?? 0));
    return `${log.damage(this.blow(move))}, ${left}`;
  }

  sentence(move: Move): string {
    return `${[this.deed(move), this.effect(move)].filter(Boolean).join(': ')}.`;
  }

  /** Why a hint is good. */
  reason({ target: id, reason }: Hint): string {
    const { reasons } = this.#t.battle.command;
    const target = this.unit(id);
    switch (reason.kind) {
      case 'last':
        return reasons.last(target);
      case 'kill':
        return reasons.kill(target, this.hp(reason.threat));
      case 'striker':
      case 'caster':
        return reasons[reason.kind](target, this.hp(reason.threat), this.hp(reason.hp));
      case 'spare':
        return reasons.spare(target, this.unit(reason.spared));
      case 'spell': {
        const instead = reason.instead > 0 ? this.hp(reason.instead) : undefined;
        return reasons.spell(reason.spell, target, this.hp(reason.worth), instead);
      }
    }
  }

  result(winner: Winner): string {
    const victor = [...this.#units.values()].find(({ side }) => side === winner);
    return victor ? this.#t.battle.log.wins(victor.race) : this.#t.battle.log.draw;
  }

  /** HP or damage, never rounded: a unit with 0.004 HP left is alive. */
  hp(value: number): string {
    return this.#t.format.number(value, HP_DECIMALS);
  }
}
