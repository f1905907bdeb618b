import type { BattleLog } from '#shared/battle/log';
import type { Condition } from '#shared/battle/views';
import { Replay } from './replay';

/** Each time that a unit gained or lost a privilege or a disease, in order. */
export function conditionsOf({ setup, moves }: BattleLog): Condition[] {
  const replay = new Replay(setup);
  const units = new Map(replay.battle.units.map((unit) => [unit.info.id, unit]));
  return moves.flatMap((move, index) => {
    const before = [move.actor, move.target ?? ''].flatMap((id) => {
      const unit = units.get(id);
      return unit ? [{ unit, privileged: unit.privileged, diseased: unit.diseased }] : [];
    });
    replay.follow(move);
    return before
      .filter(
        ({ unit, privileged, diseased }) =>
          unit.privileged !== privileged || unit.diseased !== diseased,
      )
      .map(({ unit: { info, privileged, diseased } }) => ({
        position: index + 1,
        id: info.id,
        privileged,
        diseased,
      }));
  });
}
