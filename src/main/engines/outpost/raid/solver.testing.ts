import { isWon } from '#shared/outpost/raid/events';
import { plansFor } from './bots';
import { judge } from './judge';
import { endRound, fieldsBurnt, raidersAct } from './rounds';
import { copyOf, isDefender, unitsWhere } from './state';

/**
 * The steps of a perfect defence from the start of a round, if a beam through whole rounds finds
 * one. Unlike a bot it sees the rounds to come, as a player does on a second try.
 */
export function solve(start, width = 10) {
  const isWhole = (raid) =>
    fieldsBurnt(raid) === 0 && unitsWhere(raid, isDefender).length === raid.setup.squad.length;
  let lines = [{ raid: start, steps: [], worth: 0 }];
  while (lines.length > 0) {
    const longer = [];
    for (const line of lines) {
      for (const plan of plansFor(line.raid, 24).slice(0, width)) {
        const steps = [
          ...line.steps,
          ...plan.orders,
          ...(plan.raid.ending ? [] : [{ kind: 'end' }]),
        ];
        const [ended, raid] = [copyOf(plan.raid), copyOf(plan.raid)];
        raidersAct(ended);
        if (!raid.ending) endRound(raid);
        if (!isWhole(raid)) continue;
        if (isWon(raid.ending) && raid.places.every((unit) => !unit || isDefender(unit)))
          return steps;
        if (!raid.ending) longer.push({ raid, steps, worth: judge(ended) });
      }
    }
    const distinct = new Map(longer.map((line) => [line.worth, line]));
    lines = [...distinct.values()].sort((one, other) => other.worth - one.worth).slice(0, width);
  }
  return undefined;
}
