// How good a position is. It reads nothing that a player cannot see.
import { COLUMN, columnOf, LANES, ROUNDS } from '#shared/outpost/raid/board';
import { isWon } from '#shared/outpost/raid/events';
import { raidersAct } from './rounds';
import { copyOf, fieldsLeft, firstDefender, type Raid, type Unit } from './state';

/** What things are worth, in a raider's hit points. */
const WORTH = {
  lost: 300,
  field: 30,
  defender: 16,
  /** Times the square root of its hit points, since the last ones matter most. */
  health: 2.8,
  getaway: 12,
  raider: 3.5,
  might: 0.8,
  seeker: 3,
  chiefHp: 2.5,
  overlordHp: 4,
  rest: 0.4,
  privilege: 2.2,
  mark: 1,
  sleep: 0.4,
  openLane: 1.5,
  outOfReach: 2.5,
};

/** As the round would end, were no more orders given. */
export function foresee(raid: Raid): number {
  return playAndJudge(copyOf(raid));
}

/** The same, of a copy that is not needed afterwards. */
export function playAndJudge(raid: Raid): number {
  raidersAct(raid);
  return judge(raid);
}

export function judge(raid: Raid): number {
  const { fields } = raid.setup;
  let worth = 0;
  for (const lane of LANES) {
    for (let field = 0; field < (raid.burnt[lane] ?? 0); field++) {
      worth -= WORTH.field + (fields[lane]?.[field]?.stake ?? 0);
    }
  }
  if (raid.ending && !isWon(raid.ending)) worth -= WORTH.lost;
  for (const unit of raid.places) {
    if (unit?.kit.row) worth -= menaceOf(raid, unit);
    else if (unit) worth += strengthOf(raid, unit) + unit.kit.stake;
  }
  if (raid.ending) return worth;
  for (const lane of LANES) {
    if (!firstDefender(raid, lane) && fieldsLeft(raid, lane) > 0) worth -= WORTH.openLane;
  }
  return worth;
}

function edgeOf(unit: Unit): number {
  return WORTH.privilege * ((unit.isPrivileged ? 1 : 0) - (unit.isDiseased ? 1 : 0));
}

function lifeOf(unit: Unit): number {
  return unit.hp + unit.shield + (unit.hasRisen ? 0 : unit.kit.risesWith);
}

function strengthOf(raid: Raid, unit: Unit): number {
  if (raid.ending) return WORTH.defender + WORTH.health * Math.sqrt(unit.kit.hp);
  const resting = Math.max(0, Math.min(unit.readyIn, ROUNDS + 1) - raid.round - 1);
  const isStuck = unit.kit.reach === 'melee' && columnOf(unit.place) === COLUMN.back;
  return (
    WORTH.defender +
    WORTH.health * Math.sqrt(lifeOf(unit)) +
    edgeOf(unit) -
    WORTH.rest * resting -
    (isStuck ? WORTH.outOfReach : 0)
  );
}

function menaceOf(raid: Raid, unit: Unit): number {
  const { isChief, seeks, might } = unit.kit;
  if (raid.ending === 'routed') return 0;
  if (raid.ending) return WORTH.getaway + unit.hp / 4;
  const danger = WORTH.raider + WORTH.might * might + (seeks === 'lob' ? WORTH.seeker : 0);
  const isAsleep = unit.readyIn > raid.round + 1;
  const chiefHp = raid.setup.isDecisive ? WORTH.overlordHp : WORTH.chiefHp;
  return (
    lifeOf(unit) * (isChief ? chiefHp : 1) +
    danger * (isAsleep ? 1 - WORTH.sleep : 1) +
    edgeOf(unit) -
    WORTH.mark * Math.min(unit.marks, unit.hp / 4)
  );
}
