import type { BattleLog, FinishedLog, UnitStatistics } from '#shared/battle/log';
import { SIDES } from '#shared/battle/races';
import type { Outcome } from '#shared/battle/views';
import { at, recordOf } from '#shared/lists';
import { GRAINS_PER_HP } from './skill';

/** Clears the dust that adding decimal fractions leaves. */
function exact(hp: number): number {
  return Math.round(hp * GRAINS_PER_HP) / GRAINS_PER_HP;
}

/** One row for each of the log's units, in their order. */
export function statisticsOf({ units, moves }: BattleLog): UnitStatistics[] {
  const rows = units.map(({ id, fullHp }) => {
    return { id, dealt: 0, overkill: 0, taken: 0, kills: 0, spells: 0, hpLeft: fullHp };
  });
  const byId = new Map<string | undefined, UnitStatistics>(rows.map((row) => [row.id, row]));
  for (const move of moves) {
    const [actor, target] = [byId.get(move.actor), byId.get(move.target)];
    if (!actor || !target) continue;
    const lost = Math.min(move.damage, target.hpLeft);
    actor.dealt = exact(actor.dealt + lost);
    actor.overkill = exact(actor.overkill + move.damage - lost);
    target.taken = exact(target.taken + lost);
    target.hpLeft = exact(target.hpLeft - lost);
    if (move.died) actor.kills++;
    if (move.action !== 'attack') actor.spells++;
  }
  return rows;
}

export function outcomeOf(log: FinishedLog): Outcome {
  const { winner, yielded, command, units } = log;
  const statistics = statisticsOf(log);
  const rowsOf = recordOf(SIDES, (side) => statistics.filter((_, n) => at(units, n).side === side));
  const winners = winner === 'draw' ? statistics : rowsOf[winner];
  const outcome: Outcome = {
    winner,
    yielded,
    survivors: winners.filter(({ hpLeft }) => hpLeft > 0).length,
    statistics,
    didMost: recordOf(SIDES, (side) => whoDidMost(rowsOf[side])),
  };
  if (!command || winner === 'draw') return outcome;
  return { ...outcome, fate: winner === command.side ? 'victory' : 'defeat' };
}

function whoDidMost(rows: UnitStatistics[]): UnitStatistics | undefined {
  const [best] = rows.toSorted((a, b) => b.dealt - a.dealt || b.kills - a.kills);
  return best?.dealt ? best : undefined;
}
