import type { UnitInfo } from '#shared/battle/log';
import type { Staged } from './script';

/** How a unit stands at some position. */
export interface Standing extends UnitInfo {
  hp: number;
  privileged: boolean;
  diseased: boolean;
}

/** Reads off the log how every unit stands after so many moves. It applies no rule. */
export function standingsAt(battle: Staged, position: number): Map<string, Standing> {
  const units = new Map<string, Standing>(
    battle.units.map((unit) => [
      unit.id,
      { ...unit, hp: unit.fullHp, privileged: false, diseased: false },
    ]),
  );
  for (const { target, targetHp } of battle.moves.slice(0, position)) {
    const unit = target && units.get(target);
    if (unit) unit.hp = targetHp ?? unit.hp;
  }
  for (const { position: since, id, privileged, diseased } of battle.conditions) {
    if (since > position) break;
    Object.assign(units.get(id) ?? {}, { privileged, diseased });
  }
  return units;
}
