import type { Setup } from '#shared/battle/figures';
import type { Move } from '#shared/battle/log';
import type { Action, Side } from '#shared/battle/races';
import type { MoveFault } from '#shared/battle/refusals';
import type { Toss, UnitView } from '#shared/battle/views';
import { at } from '#shared/lists';
import { Battle } from './battle';
import { tossOf, unitsOf } from './field';
import type { Unit } from './squad';

/** Who did what to whom, as a log claims. */
interface Claim {
  actor: string;
  action: Action;
  ability?: string | null;
  target?: string | null;
}

/** Takes a battle through moves that are given rather than drawn, as far as they are legal. */
export class Replay {
  readonly battle: Battle;
  readonly #start: Battle;
  readonly #units: Map<string, Unit>;

  constructor(setup: Setup) {
    this.battle = new Battle(setup);
    this.#start = new Battle(setup);
    this.#units = new Map(this.battle.units.map((unit) => [unit.info.id, unit]));
  }

  /** Makes the next move, or says why the rules do not allow it. */
  follow({ actor, action, ability, target }: Claim): MoveFault | undefined {
    const { battle } = this;
    if (battle.winner) return { kind: 'afterEnd' };
    const mover = this.#units.get(actor);
    if (!mover) return { kind: 'unknownUnit', unit: actor };
    if (mover.hp === 0) return { kind: 'dead', unit: actor };
    // The coin can fall either way, so whoever opens a round has won the toss.
    const squad = battle.moving ?? battle.startRound(mover.squad);
    if (!squad.movers().includes(mover)) return { kind: 'outOfTurn', unit: actor };

    if (action === 'wait') {
      if (!battle.mustWait(mover)) return { kind: 'mustAct', unit: actor };
      battle.wait(mover);
      return undefined;
    }

    // A spell's action already says which ability it is.
    const skill = mover.skills.find((own) => own.ability === (ability ?? action));
    if (skill?.action !== action) return { kind: 'ability', unit: actor };
    if (!target) return { kind: 'malformed', field: 'target' };
    const victim = this.#units.get(target);
    if (!victim) return { kind: 'unknownUnit', unit: target };
    if (!battle.targets(mover, skill).includes(victim)) {
      return { kind: 'target', unit: target, ability: skill.ability };
    }
    battle.act(mover, skill, victim);
    return undefined;
  }

  /** Goes to the position after so many of `moves`, which are known to be legal. */
  seek(moves: readonly Move[], position: number): void {
    if (position < this.battle.moveCount) this.battle.copyFrom(this.#start);
    for (let index = this.battle.moveCount; index < position; index++) {
      const fault = this.follow(at(moves, index));
      if (fault) throw new Error(`Move ${index + 1} is illegal: ${fault.kind}`);
    }
  }

  get units(): UnitView[] {
    return unitsOf(this.battle);
  }

  get toss(): Toss | undefined {
    return tossOf(this.battle);
  }

  /** Whether the next move could be this side's. */
  mayMove(side: Side): boolean {
    const { winner, moving } = this.battle;
    return !winner && (!moving || moving.side === side);
  }
}
