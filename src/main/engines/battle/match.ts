import type { Setup } from '#shared/battle/figures';
import { isFinished, type BattleLog, type Command } from '#shared/battle/log';
import { otherSide } from '#shared/battle/races';
import type { Hint, Settled, Toss, Turn, UnitView } from '#shared/battle/views';
import { ok, refuse, type Result } from '#shared/result';
import type { Random } from '../random';
import { Battle } from './battle';
import { tacticsOf, type Act } from './clever';
import { choicesOf, tossOf, unitsOf } from './field';
import { hintFor } from './hint';
import { drawMover, playOut, type Tactics } from './play';
import { diceOf, record } from './seeded';
import { settledFor } from './settled';
import type { Unit } from './squad';
import { actUnder, legalAct, NOTHING_STANDS, withOrder } from './standing';
import type { Standing, Wish } from './standing';
import { outcomeOf } from './statistics';

/** The ways to stop giving orders. A battle is `finished` when won, and `delegated` before that. */
export const ENDINGS = ['delegated', 'finished', 'yielded'] as const;
type Ending = (typeof ENDINGS)[number];

/** All that it takes to play a commanded battle again, up to where it was. */
export interface MatchRecord {
  setup: Setup;
  seed: string;
  command: Command;
  /** Every move of the player's side but its waits, those under a standing order too. */
  orders: Wish[];
  standing: Standing;
  ending?: Ending;
}

/** A battle in which a player commands one side. It plays on until it needs an order. */
export class Match {
  readonly log: BattleLog;
  readonly #battle: Battle;
  readonly #tactics: Tactics;
  readonly #record: MatchRecord;
  #random: Random;
  #awaited: Unit | undefined;
  #judged: { settled: Settled | undefined } | undefined;

  constructor(setup: Setup, seed: string, command: Command) {
    this.#battle = new Battle(setup);
    this.#random = diceOf(seed);
    this.#tactics = tacticsOf(command);
    this.log = record(this.#battle, seed, command);
    this.#record = { setup, seed, command, orders: [], standing: NOTHING_STANDS };
    this.#playOn();
  }

  /** The dice fall as they did, so the battle goes on as if it had never been left. */
  static resume({ setup, seed, command, orders, standing, ending }: MatchRecord): Result<Match> {
    const match = new Match(setup, seed, command);
    const followed = match.#follow(orders);
    if (!followed.ok) return followed;
    match.#record.standing = standing;
    if (ending) match.#end(ending);
    return ok(match);
  }

  get record(): Readonly<MatchRecord> {
    return this.#record;
  }

  /** The survivors of a win that was the player's own until it was settled, or else 0. */
  get score(): number {
    if (!isFinished(this.log) || this.#record.ending === 'delegated') return 0;
    const { fate, survivors } = outcomeOf(this.log);
    return fate === 'victory' ? survivors : 0;
  }

  /** What the player has to choose from, until the battle is over. */
  get turn(): Turn | undefined {
    const mover = this.#awaited;
    return mover && { mover: mover.info.id, choices: choicesOf(this.#battle, mover) };
  }

  /** Costs some hundreds of playouts, once for each turn. */
  get settled(): Settled | undefined {
    if (!this.#awaited) return undefined;
    this.#judged ??= { settled: settledFor(this.#battle, this.#awaited, this.#record.command) };
    return this.#judged.settled;
  }

  /** Unlike a replay of the log, these know of a toss that no move has followed yet. */
  get units(): UnitView[] {
    return unitsOf(this.#battle);
  }

  get toss(): Toss | undefined {
    return tossOf(this.#battle);
  }

  hint(stands = false): Result<Hint> {
    const hint = this.#awaited && hintFor(this.#battle, this.#awaited, stands);
    return hint ? ok(hint) : refuse('battle.notYourTurn', {});
  }

  /** An order that does not stand calls off those that do, so that every unit is asked. */
  order(wish: Wish & { stands?: boolean }): Result {
    const mover = this.#awaited;
    if (!mover) return refuse('battle.notYourTurn', {});
    const act = legalAct(this.#battle, mover, wish);
    if (!act) return refuse('battle.illegalOrder', {});
    const { standing } = this.#record;
    this.#record.standing = wish.stands ? withOrder(standing, mover, act) : NOTHING_STANDS;
    this.#carryOut(mover, act);
    this.#playOn();
    return ok();
  }

  /** Whether standing orders have made moves past the player's last order, at `position`. */
  canHalt(position: number): boolean {
    return !this.#record.ending && this.#ordersBefore(position) < this.#record.orders.length;
  }

  /** Calls off the standing orders, and takes back the moves that they made from `position` on. */
  halt(position: number): void {
    const { setup, seed, orders } = this.#record;
    this.#record.standing = NOTHING_STANDS;
    if (!this.canHalt(position)) return;
    const kept = orders.slice(0, this.#ordersBefore(position));
    this.#battle.copyFrom(new Battle(setup));
    this.#random = diceOf(seed);
    this.#record.orders = [];
    this.log.moves.length = 0;
    this.#playOn();
    this.#follow(kept);
  }

  /** Leaves the rest to the tactic of the hints. */
  finish(): Result {
    return this.#end(this.settled === 'won' ? 'finished' : 'delegated');
  }

  yield(): Result {
    const isOpen = this.#awaited && this.settled !== 'lost';
    return isOpen ? refuse('battle.notLost', {}) : this.#end('yielded');
  }

  #end(ending: Ending): Result {
    const mover = this.#awaited;
    if (!mover) return refuse('battle.notYourTurn', {});
    const { side } = mover.squad;
    this.#awaited = undefined;
    this.#record.ending = ending;
    this.#record.standing = NOTHING_STANDS;
    if (ending === 'yielded') {
      this.log.yielded = true;
      this.log.winner = otherSide(side);
    } else {
      this.#tactics[side](this.#battle, mover, this.#random);
      this.log.winner = playOut(this.#battle, this.#tactics, this.#random);
    }
    return ok();
  }

  #follow(orders: Wish[]): Result {
    for (const [index, order] of orders.entries()) {
      if (!this.order(order).ok) return refuse('battle.wrongOrder', { order: index + 1 });
    }
    return ok();
  }

  #ordersBefore(position: number): number {
    const { side } = this.#record.command;
    const own = new Set(this.#battle[side].units.map(({ info }) => info.id));
    const moves = this.log.moves.slice(0, position);
    return moves.filter(({ actor, action }) => own.has(actor) && action !== 'wait').length;
  }

  #carryOut(mover: Unit, { skill, target }: Act): void {
    this.#record.orders.push({ ability: skill.ability, target: target.info.id });
    this.#battle.act(mover, skill, target);
  }

  #playOn(): void {
    const battle = this.#battle;
    this.#awaited = this.#judged = undefined;
    while (!battle.winner && !this.#awaited) {
      const mover = drawMover(battle, this.#random);
      const { side } = mover.squad;
      if (side === this.#record.command.side && !battle.mustWait(mover)) this.#obeyOrAsk(mover);
      else this.#tactics[side](battle, mover, this.#random);
    }
    this.log.winner = battle.winner;
  }

  #obeyOrAsk(mover: Unit): void {
    const act = actUnder(this.#record.standing, this.#battle, mover);
    if (act) this.#carryOut(mover, act);
    else this.#awaited = mover;
  }
}
