import type { Setup } from '#shared/battle/figures';
import { isFinished, type BattleLog, type Command, type FinishedLog } from '#shared/battle/log';
import { RACES_OF, type Matchup } from '#shared/battle/races';
import type { Order, Turn } from '#shared/battle/views';
import { ok, refuse, type Result } from '#shared/result';
import { Random } from '../random';
import { Battle } from './battle';
import { bestPlan, tacticsOf } from './clever';
import { BOTH_AT_RANDOM, drawMover, playOut, type Tactics } from './play';
import { GRAINS_PER_HP } from './skill';
import type { Unit } from './squad';
import { outcomeOf } from './statistics';

/** Races have a stream of their own, so picking what a seed would have drawn changes nothing. */
export function drawRaces(seed: string, picked: Partial<Matchup> = {}): Matchup {
  const random = new Random(seed, 'races');
  const [light, dark] = [random.pick(RACES_OF.light), random.pick(RACES_OF.dark)];
  return { light: picked.light ?? light, dark: picked.dark ?? dark };
}

/** The dice of the battle that a seed stands for, in the arena and in the lab alike. */
export function diceOf(seed: string): Random {
  return new Random(seed, 'moves');
}

/** The specification's game: a whole battle, with every choice left to the dice. */
export function playBattle(setup: Setup, seed: string): FinishedLog {
  const battle = new Battle(setup);
  const log = record(battle, seed);
  return { ...log, winner: playOut(battle, BOTH_AT_RANDOM, diceOf(seed)) };
}

/** A log that grows as the battle is played. */
export function record(battle: Battle, seed: string, command?: Command): BattleLog {
  const units = battle.units.map(({ info }) => info);
  const log: BattleLog = { seed, setup: battle.setup, command, units, moves: [] };
  battle.onMove = (move) => log.moves.push(move);
  return log;
}

/** All that it takes to play a commanded battle again, up to where it was. */
export interface MatchRecord {
  setup: Setup;
  seed: string;
  command: Command;
  orders: { ability: string; target: string }[];
  /** After those orders, the player left the rest to the hints. */
  delegated: boolean;
}

/** A battle in which a player commands one side. It plays on until it needs an order. */
export class Match {
  readonly log: BattleLog;
  readonly #battle: Battle;
  readonly #random: Random;
  readonly #tactics: Tactics;
  readonly #record: MatchRecord;
  #awaited: Unit | undefined;

  constructor(setup: Setup, seed: string, command: Command) {
    this.#battle = new Battle(setup);
    this.#random = diceOf(seed);
    this.#tactics = tacticsOf(command);
    this.log = record(this.#battle, seed, command);
    this.#record = { setup, seed, command, orders: [], delegated: false };
    this.#playOn();
  }

  /** The dice fall as they did, so the battle goes on as if it had never been left. */
  static resume({ setup, seed, command, orders, delegated }: MatchRecord): Result<Match> {
    const match = new Match(setup, seed, command);
    for (const [index, order] of orders.entries()) {
      if (!match.order(order).ok) return refuse('battle.wrongOrder', { order: index + 1 });
    }
    if (delegated) match.finish();
    return ok(match);
  }

  get record(): Readonly<MatchRecord> {
    return this.#record;
  }

  /** The survivors of a win that was the player's own from first order to last, or else 0. */
  get score(): number {
    if (!isFinished(this.log) || this.#record.delegated) return 0;
    const { fate, survivors } = outcomeOf(this.log);
    return fate === 'victory' ? survivors : 0;
  }

  /** What the player has to choose from, until the battle is over. */
  get turn(): Turn | undefined {
    const [battle, mover] = [this.#battle, this.#awaited];
    if (!mover) return undefined;
    const choices = mover.skills.flatMap((skill) => {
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
    return { mover: mover.info.id, choices };
  }

  hint(): Result<Order> {
    const plan = this.#awaited && bestPlan(this.#battle, this.#awaited);
    if (!plan) return refuse('battle.notYourTurn', {});
    return ok({ ability: plan.skill.ability, target: plan.target.info.id });
  }

  order(order: { ability: string; target: string }): Result {
    const [battle, mover] = [this.#battle, this.#awaited];
    if (!mover) return refuse('battle.notYourTurn', {});
    const skill = mover.skills.find(({ ability }) => ability === order.ability);
    const target = battle.units.find(({ info }) => info.id === order.target);
    if (!skill || !target || !battle.targets(mover, skill).includes(target)) {
      return refuse('battle.illegalOrder', {});
    }
    this.#record.orders.push({ ability: skill.ability, target: target.info.id });
    battle.act(mover, skill, target);
    this.#playOn();
    return ok();
  }

  /** Follows the hints to the end. */
  finish(): Result {
    const mover = this.#awaited;
    if (!mover) return refuse('battle.notYourTurn', {});
    this.#awaited = undefined;
    this.#record.delegated = true;
    this.#tactics[mover.squad.side](this.#battle, mover, this.#random);
    this.log.winner = playOut(this.#battle, this.#tactics, this.#random);
    return ok();
  }

  #playOn(): void {
    const battle = this.#battle;
    this.#awaited = undefined;
    while (!battle.winner && !this.#awaited) {
      const mover = drawMover(battle, this.#random);
      const { side } = mover.squad;
      if (side === this.log.command?.side && !battle.mustWait(mover)) this.#awaited = mover;
      else this.#tactics[side](battle, mover, this.#random);
    }
    this.log.winner = battle.winner;
  }
}
