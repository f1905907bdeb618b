import { recordOf, sum } from '#shared/lists';
import { COLUMN, placeAt, type Place } from '#shared/outpost/raid/board';
import { ATTACK, CLASS_ROWS, MILITIA, REST, type Calling } from '#shared/outpost/raid/defenders';
import { STATS, TRIGGERS, type Perk } from '#shared/outpost/raid/effects';
import { PERKS, type PerkId } from '#shared/outpost/raid/perks';
import { RAIDERS, type RaiderId } from '#shared/outpost/raid/raiders';
import type { Defender, Person, UnitId } from '#shared/outpost/raid/setup';
import type { Who } from '#shared/outpost/raid/views';
import { actionOf } from './actions';
import type { Kit, Raid, Unit } from './state';

export function callingOf({ who }: Defender): Calling & { attack?: number } {
  return who.kind === 'hero' ? CLASS_ROWS[who.class] : MILITIA[who.role];
}

export function defenderKit(defender: Defender, id: UnitId): Kit {
  const { who, hp, might, perks } = defender;
  const { attack = ATTACK, ...calling } = callingOf(defender);
  const kit = kitOf(who, calling, { hp, might, attack, rest: REST }, perks);
  return issue(kit, id, who, defender.stake);
}

type Pattern = Omit<Kit, 'id' | 'who' | 'stake'>;

function kitOf(who: Who, calling: Calling, base: Perk, perks: readonly PerkId[]): Pattern {
  const rows = [base, ...perks.map((perk) => PERKS[perk])];
  const stats = recordOf(STATS, (stat) => sum(rows.map((row) => row[stat] ?? 0)));
  const on = recordOf(TRIGGERS, (trigger) => rows.flatMap((row) => row.on?.[trigger] ?? []));
  on.attack.unshift({ verb: 'damage', amount: stats.attack });
  on.ability.unshift(...(calling.ability?.effects ?? []));
  const aim = rows.findLast((row) => row.aim)?.aim;
  const { ability } = calling;
  const row = who.kind === 'raider' ? RAIDERS[who.raider] : undefined;
  return {
    ...stats,
    hp: Math.max(1, stats.hp),
    row,
    isChief: row?.rank === 'chief',
    seeks: row?.seeks,
    reach: rows.findLast((row) => row.reach)?.reach ?? calling.reach,
    ability: ability && { aim: aim ?? ability.aim, to: ability.to, effects: ability.effects },
    perks,
    on: recordOf(TRIGGERS, (trigger) => on[trigger].map(actionOf)),
  };
}

// Spelled out, so that every kit has the same shape.
function issue(pattern: Pattern, id: UnitId, who: Who, stake = 0): Kit {
  const {
    row,
    isChief,
    seeks,
    reach,
    ability,
    perks,
    on,
    hp,
    attack,
    might,
    rest,
    armour,
    cover,
    risesWith,
  } = pattern;
  // prettier-ignore
  return { id, who, stake, row, isChief, seeks, reach, ability, perks, on, hp, attack, might, rest, armour, cover, risesWith };
}

export function enter(raid: Raid, kit: Kit, place: Place): Unit {
  const unit: Unit = {
    kit,
    place,
    hp: kit.hp,
    shield: 0,
    marks: 0,
    guard: undefined,
    isPrivileged: false,
    isDiseased: false,
    hasRisen: false,
    hasActed: false,
    readyIn: 0,
    deedsDone: 0,
    intent: undefined,
  };
  raid.cast = [...raid.cast, kit];
  raid.places[place] = unit;
  raid.events?.push({ kind: 'arrive', unit: kit.id, place });
  return unit;
}

/** A search summons the same skeleton thousands of times, so each kit is folded once. */
const raiderKits = new Map<string, Pattern>();

export function raiderKit(raid: Raid, raider: RaiderId, risen?: Person, trap?: PerkId): Kit {
  const { raiderPerks: common = [], isDecisive, chief } = raid.setup;
  const raiderPerks = [...common];
  if (isDecisive && raider === chief) raiderPerks.push('overlord');
  if (trap) raiderPerks.push(trap);
  const { hp, might, perks = [] } = RAIDERS[raider];
  const who: Who = { kind: 'raider', raider, risen };
  const key = `${raider} ${raiderPerks.join()}`;
  const kit =
    raiderKits.get(key) ??
    kitOf(who, { reach: 'ahead' }, { hp, might }, [...perks, ...raiderPerks]);
  raiderKits.set(key, kit);
  return issue(kit, raid.cast.length + 1, who);
}

/** A free place of the raiders' in a lane: the one that this raider likes, or else the other. */
export function roomIn(raid: Raid, lane: number, raider: RaiderId): Place | undefined {
  const columns = [COLUMN[RAIDERS[raider].stands], COLUMN.theirFront, COLUMN.theirBack];
  return columns.map((column) => placeAt(lane, column)).find((place) => !raid.places[place]);
}
