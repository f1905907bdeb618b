import { valueOf, type Setup } from '#shared/battle/figures';
import { MAX_ROUNDS, type Move } from '#shared/battle/log';
import type { Winner } from '#shared/battle/races';
import type { Group } from './group';
import { GRAINS_PER_HP, type Skill } from './skill';
import { Squad, type Unit } from './squad';

/**
 * The rules, and nothing that chooses: it says who may move and at whom, and carries a move out.
 * Dice, tactics, a player and a log under check all drive this one class.
 */
export class Battle {
  readonly setup: Setup;
  readonly light: Squad;
  readonly dark: Squad;
  readonly units: Unit[];
  /** The two multipliers, in hundredths. */
  readonly privilege: number;
  readonly disease: number;
  round = 0;
  moveCount = 0;
  winner: Winner | undefined;
  /** The squad whose turn it is. Between rounds there is none, until `startRound`. */
  moving: Squad | undefined;
  /** The squad that won the latest toss. */
  first: Squad | undefined;
  /** Hears of every move. Without a listener, no record of a move is made. */
  onMove: ((move: Move) => void) | undefined;

  constructor(setup: Setup) {
    this.setup = setup;
    this.light = new Squad(setup, 'light');
    this.dark = new Squad(setup, 'dark');
    this.units = [...this.light.units, ...this.dark.units];
    this.privilege = Math.round(valueOf(setup.edits, 'privilege') * 100);
    this.disease = Math.round(valueOf(setup.edits, 'disease') * 100);
    if (this.units.every(({ weapon }) => !weapon?.figure)) this.winner = 'draw';
  }

  enemiesOf(squad: Squad): Squad {
    return squad === this.light ? this.dark : this.light;
  }

  startRound(first: Squad): Squad {
    this.round++;
    this.moving = this.first = first;
    first.startTurn();
    return first;
  }

  /** The legal targets of a skill. The group is good until the next call. */
  targets(mover: Unit, { action }: Skill): Group<Unit> {
    const enemies = this.enemiesOf(mover.squad);
    if (action === 'attack') return enemies.living;
    return (action === 'buff' ? mover.squad : enemies).openTo(action, mover);
  }

  /** Between rounds, that is every living unit. */
  isYetToMove(unit: Unit): boolean {
    if (unit.hp === 0 || this.winner) return false;
    if (unit.squad === this.moving) return unit.squad.toMove.has(unit);
    return !this.moving || unit.squad !== this.first;
  }

  /** A unit waits only if none of its abilities has a legal target. */
  mustWait(mover: Unit): boolean {
    for (const skill of mover.skills) if (!this.targets(mover, skill).isEmpty) return false;
    return true;
  }

  /** The damage, in grains, that a unit would deal now. */
  blow({ privileged, diseased }: Unit, { hundredths }: Skill): number {
    return hundredths * (privileged ? this.privilege : 100) * (diseased ? this.disease : 100);
  }

  /** The numbers that `blow` multiplies, as the player reads them. */
  factors({ privileged, diseased }: Unit, { action, figure }: Skill): number[] {
    if (action !== 'attack') return [];
    return [
      figure,
      ...(privileged ? [this.privilege / 100] : []),
      ...(diseased ? [this.disease / 100] : []),
    ];
  }

  /** Carries out a move that the caller knows to be legal. */
  act(mover: Unit, skill: Skill, target: Unit): void {
    this.takeEffect(mover, skill, target);
    this.onMove?.(this.#describe(mover, skill, target));
    this.#endMove(mover);
  }

  /** What a move does to its target, apart from the order of play. */
  takeEffect(mover: Unit, skill: Skill, target: Unit): void {
    if (skill.action === 'attack') target.squad.wound(target, this.blow(mover, skill));
    else if (skill.action === 'buff') target.squad.privileged.add(target);
    else if (skill.action === 'curse') target.squad.privileged.remove(target);
    else target.squad.diseased.add(target);
  }

  wait(mover: Unit): void {
    const actor = mover.info.id;
    this.onMove?.({
      round: this.round,
      actor,
      action: 'wait',
      damage: 0,
      factors: [],
      died: false,
    });
    this.#endMove(mover);
  }

  /** Takes on the state of another battle of the same setup. */
  copyFrom(other: Battle): this {
    this.light.copyFrom(other.light);
    this.dark.copyFrom(other.dark);
    this.round = other.round;
    this.moveCount = other.moveCount;
    this.winner = other.winner;
    this.moving = other.moving && this[other.moving.side];
    this.first = other.first && this[other.first.side];
    return this;
  }

  #endMove(mover: Unit): void {
    const { squad } = mover;
    const enemies = this.enemiesOf(squad);
    squad.endMove(mover);
    this.moveCount++;
    if (enemies.living.isEmpty) this.winner = squad.side;
    else if (squad.toMove.isEmpty) this.#endTurn(enemies);
  }

  #endTurn(next: Squad): void {
    if (next === this.first) {
      this.moving = undefined;
      if (this.round === MAX_ROUNDS) this.winner = 'draw';
    } else {
      this.moving = next;
      next.startTurn();
    }
  }

  #describe(mover: Unit, skill: Skill, target: Unit): Move {
    return {
      round: this.round,
      actor: mover.info.id,
      action: skill.action,
      ability: skill.ability,
      target: target.info.id,
      damage: this.blow(mover, skill) / GRAINS_PER_HP,
      factors: this.factors(mover, skill),
      targetHp: target.hp / GRAINS_PER_HP,
      died: target.hp === 0,
    };
  }
}
