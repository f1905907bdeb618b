import { valueOf, type Edits, type Setup } from '#shared/battle/figures';
import type { UnitInfo } from '#shared/battle/log';
import { ROLES, type Side, type Spell } from '#shared/battle/races';
import { at } from '#shared/lists';
import { bitsOf, Group, type Bits } from './group';
import { GRAINS_PER_HP, skillsOf, type Skill } from './skill';

/** A unit's states are its places in its squad's groups, so the two classes live together. */
export class Unit implements Bits {
  readonly info: UnitInfo;
  readonly squad: Squad;
  /** Its own bit in its squad's groups. */
  readonly low: number = 0;
  readonly high: number = 0;
  readonly skills: Skill[];
  /** Its strongest attack, if it has any. */
  readonly weapon: Skill | undefined;
  /** That attack's damage with no multiplier, in grains. */
  readonly plainBlow: number = 0;
  /** In grains. */
  hp = 0;

  constructor(info: UnitInfo, squad: Squad, index: number, edits: Edits) {
    this.info = info;
    this.squad = squad;
    ({ low: this.low, high: this.high } = bitsOf(index));
    this.skills = skillsOf(info, edits);
    const attacks = this.skills.filter(({ action }) => action === 'attack');
    this.weapon = attacks.toSorted((a, b) => b.figure - a.figure)[0];
    this.plainBlow = this.weapon?.plainBlow ?? 0;
    this.hp = info.fullHp * GRAINS_PER_HP;
  }

  get privileged(): boolean {
    return this.squad.privileged.has(this);
  }

  get diseased(): boolean {
    return this.squad.diseased.has(this);
  }
}

/** One side's units, and the groups that they are in. */
export class Squad {
  readonly side: Side;
  readonly units: Unit[];
  readonly living: Group<Unit>;
  readonly privileged: Group<Unit>;
  readonly diseased: Group<Unit>;
  /** Those who have not yet moved in this turn. */
  readonly toMove: Group<Unit>;
  /** Holds the answer of `movers` or `openTo`, until the next such question. */
  readonly #answer: Group<Unit>;

  constructor(setup: Setup, side: Side) {
    this.side = side;
    this.units = muster(setup, side).map((info, index) => new Unit(info, this, index, setup.edits));
    this.living = new Group(this.units);
    this.privileged = new Group(this.units);
    this.diseased = new Group(this.units);
    this.toMove = new Group(this.units);
    this.#answer = new Group(this.units);
    for (const unit of this.units) this.living.add(unit);
  }

  /** Those of whom the next mover is drawn: the privileged, or failing them the ordinary. */
  movers(): Group<Unit> {
    const privileged = this.#answer.set(this.toMove).keepOnly(this.privileged);
    return privileged.isEmpty ? this.toMove : privileged;
  }

  /** The units that a spell may be cast on. */
  openTo(spell: Spell, caster: Unit): Group<Unit> {
    const living = this.#answer.set(this.living);
    if (spell === 'buff') return living.remove(this.privileged).remove(caster);
    return spell === 'curse' ? living.keepOnly(this.privileged) : living.remove(this.diseased);
  }

  startTurn(): void {
    this.toMove.set(this.living);
  }

  /** After any move of its own, a unit is ordinary and healthy again. */
  endMove(unit: Unit): void {
    this.toMove.remove(unit);
    this.privileged.remove(unit);
    this.diseased.remove(unit);
  }

  wound(unit: Unit, damage: number): void {
    unit.hp -= damage;
    if (unit.hp <= 0) this.#bury(unit);
  }

  /** Takes on the state of the same squad in another battle. */
  copyFrom(other: Squad): void {
    this.units.forEach((unit, index) => (unit.hp = at(other.units, index).hp));
    this.living.set(other.living);
    this.privileged.set(other.privileged);
    this.diseased.set(other.diseased);
    this.toMove.set(other.toMove);
  }

  #bury(unit: Unit): void {
    unit.hp = 0;
    this.living.remove(unit);
    this.privileged.remove(unit);
    this.diseased.remove(unit);
  }
}

function muster(setup: Setup, side: Side): UnitInfo[] {
  const race = setup[side];
  return ROLES.flatMap((role) => {
    const count = valueOf(setup.edits, `${race}.${role}.count`);
    return Array.from({ length: count }, (_, index) => ({
      id: `${side}-${role}-${index + 1}`,
      side,
      race,
      role,
      number: count > 1 ? index + 1 : undefined,
      fullHp: valueOf(setup.edits, `${race}.${role}.hp`),
    }));
  });
}
