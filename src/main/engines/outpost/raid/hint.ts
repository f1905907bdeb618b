import { sum } from '#shared/lists';
import { isWon } from '#shared/outpost/raid/events';
import type { Order, Step } from '#shared/outpost/raid/setup';
import type { Forecast, Hint, Reason } from '#shared/outpost/raid/views';
import { searchingBot, type Bot } from './bots';
import { forecastOf } from './forecast';
import { take, type Match } from './match';
import type { Raid } from './state';

/** The best bot's way through the rest of the round, of a raid that is not over. */
export function hintFor(match: Match): Hint {
  const { raid } = match;
  const steps = roundBy(match, searchingBot());
  const orders = steps.filter((step) => 'unit' in step);
  return { steps, reason: reasonFor(raid, orders), forecast: forecastOf(raid, orders) };
}

/** Lets a bot fight the rest of a raid. */
export function fightOut(start: Match, bot: Bot = searchingBot()): Match {
  let match = start;
  while (!match.raid.ending) match = roundBy(match, bot).reduce(take, match);
  return match;
}

function roundBy(match: Match, bot: Bot): Step[] {
  const orders = match.raid.round > 0 ? bot(match.raid) : [];
  return orders.reduce(take, match).raid.ending ? orders : [...orders, { kind: 'end' }];
}

/** The weightiest difference that the first order makes to the round. */
function reasonFor(raid: Raid, [first, next]: Order[]): Reason {
  if (!first) return { kind: raid.round === 0 ? 'begin' : 'end' };
  const [before, after] = [forecastOf(raid), forecastOf(raid, [first])];
  const isOurs = (unit: number): boolean => unit <= raid.setup.squad.length;
  const units = Object.keys(before.hp).map(Number);
  const ourHp = ({ hp }: Forecast): number =>
    sum(units.filter(isOurs).map((unit) => hp[unit] ?? 0));

  if (isWon(after.ending) && !isWon(before.ending)) return { kind: 'wins' };
  const field = before.burns.find(({ lane }) => after.burns.every((burn) => burn.lane !== lane));
  if (field && after.burns.length <= before.burns.length)
    return { kind: 'savesField', lane: field.lane };
  const saved = before.falls.find((unit) => isOurs(unit) && !after.falls.includes(unit));
  if (saved) return { kind: 'saves', unit: saved };
  const killed = after.falls.find((unit) => !isOurs(unit) && !before.falls.includes(unit));
  if (killed) return { kind: 'kills', unit: killed };
  const spared = ourHp(after) - ourHp(before);
  if (spared > 0) return { kind: 'spares', hp: spared };
  const worn = units.find(
    (unit) => !isOurs(unit) && (after.hp[unit] ?? 0) < (before.hp[unit] ?? 0),
  );
  if (worn) return { kind: 'wears', unit: worn };
  return next ? { kind: 'prepares', unit: next.unit } : { kind: 'stands' };
}
