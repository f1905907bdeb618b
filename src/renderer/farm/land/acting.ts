// A move as the scene acts it out.
import { plotName } from '#shared/farm/grid';
import type { Yield } from '#shared/farm/landViews';
import type { Outcome } from '#shared/farm/play';
import { sum } from '#shared/lists';
import type { FarmTexts } from '../facts';
import type { FarmEvent } from '../scene/state';

export function actsOf(
  { command, report, order, coins }: Outcome,
  harvest: (Yield & { plot: number })[],
  f: FarmTexts,
): FarmEvent[] {
  const paid = (from: string, amount: number): FarmEvent[] =>
    amount > 0 ? [{ kind: 'coins', from, text: `+${f.coins(amount)}` }] : [];

  if (report) {
    return [
      { kind: 'day' },
      ...harvest.map(({ plot, good }): FarmEvent => ({
        kind: 'goods',
        good,
        from: plotName(plot),
        to: 'barn',
      })),
      ...paid('market', sum(Object.values(report.sold).map((sale) => sale.coins))),
    ];
  }
  if (order)
    return [
      { kind: 'goods', good: order.good, from: 'barn', to: 'board' },
      ...paid('board', coins),
    ];
  return command.type === 'sell' || command.type === 'surplus' ? paid('market', coins) : [];
}
