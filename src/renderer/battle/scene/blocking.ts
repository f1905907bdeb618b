import type { Move } from '#shared/battle/log';
import type { Ability } from '#shared/battle/races';
import type { Land } from '../../art/fields/land';
import type { Figure } from '../../art/figure/figure';
import { IMPACT } from '../../art/figure/poses';
import { facingOf, pointOf } from '../../art/stage/actor';
import { noise, shifted } from '../../art/stage/motion';
import type { Spot } from '../../art/stage/sprite';
import { STYLES } from '../../art/stage/styles';
import { wayBetween, type Way } from '../../art/stage/ways';
import { unitFigure } from '../unitFigures';
import { celebrating } from './ceremony';
import { formationOf, type Post } from './formation';
import { progressOf, type Script, type Staged } from './script';
import { acting, atEase, suffering, type Stance } from './stance';
import { standingsAt, type Standing } from './standing';

/** In a larger crowd nobody breathes: it would repaint the whole field for a pixel's movement. */
const MOST_THAT_BREATHE = 40;
/** A picture looks at no more positions than this. */
const POSITIONS_KEPT = 8;

export function need<T>(units: Map<string, T>, id: string): T {
  const value = units.get(id);
  if (!value) throw new RangeError(`No unit ${id}`);
  return value;
}

/** Who stands where in a battle, and in what pose, at any time. */
export class Blocking {
  readonly battle: Staged;
  readonly script: Script;
  readonly land: Land;
  readonly figures: Map<string, Figure>;
  readonly #posts: Map<string, Post>;
  readonly #standings = new Map<number, Map<string, Standing>>();

  constructor(battle: Staged, script: Script, land: Land) {
    this.battle = battle;
    this.script = script;
    this.land = land;
    this.figures = new Map(
      battle.units.map(({ id, race, role }) => [
        id,
        unitFigure(race, role, `${battle.seed}/${id}`),
      ]),
    );
    this.#posts = formationOf(battle.units, land);
  }

  /**
   * @param life the phase of idle motion
   * @param champion the winner who did most, and steps forward at the end
   */
  stancesAt(time: number, life: number, champion?: string): Map<string, Stance> {
    const beat = this.script.beatAt(time);
    const progress = progressOf(beat, time);
    const units = [...this.#standingsAt(beat.position).values()];
    const breaths = units.length > MOST_THAT_BREATHE ? 0 : 2 * life;
    const resting = units.map((unit, index) =>
      atEase(need(this.#posts, unit.id), unit, (breaths + noise(index)) % 1),
    );
    const all =
      beat.kind === 'finale'
        ? celebrating(resting, {
            battle: this.battle,
            champion,
            land: this.land,
            progress,
            life,
          })
        : resting;
    const stances = new Map(all.map((stance) => [stance.unit.id, stance]));
    if (beat.kind !== 'move' || progress === 1) return stances;

    const { move } = beat;
    const [actor, target] = this.partiesTo(beat);
    if (move.target)
      stances.set(move.target, suffering(move, target, need(stances, move.target), progress));
    return stances.set(
      move.actor,
      acting(move, actor, need(stances, move.actor), target, progress),
    );
  }

  /** A move's actor and target as they stood before it. One who waits is their own target. */
  partiesTo({ move, position }: { move: Move; position: number }): [Stance, Stance] {
    const before = this.#standingsAt(position - 1);
    const stanceOf = (id: string): Stance => atEase(need(this.#posts, id), need(before, id), 0);
    return [stanceOf(move.actor), stanceOf(move.target ?? move.actor)];
  }

  wayOf(ability: Ability, actor: Stance, target: Stance): Way {
    const { missile, pose } = STYLES[ability];
    if (!missile) return wayBetween(actor, shifted(target, -actor.facing * 24 * actor.size, 0), 0);
    const loosing = { ...actor, pose, progress: IMPACT, facing: facingOf(actor, target) };
    const still = { ...target, progress: 0 };
    return wayBetween(this.pointOf(loosing, 'tip'), this.pointOf(still, 'chest'), missile.arc);
  }

  /** Where a part of a figure is on the field. */
  pointOf(stance: Stance, part: 'head' | 'chest' | 'tip'): Spot {
    return pointOf(stance, need(this.figures, stance.unit.id), part);
  }

  #standingsAt(position: number): Map<string, Standing> {
    if (this.#standings.size > POSITIONS_KEPT) this.#standings.clear();
    const standings = this.#standings.get(position) ?? standingsAt(this.battle, position);
    this.#standings.set(position, standings);
    return standings;
  }
}
