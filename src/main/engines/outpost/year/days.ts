// Nights and mornings.
import { DAYS, DAYS_A_RAID, raidDayFrom, SCOUTS_LEAD } from '#shared/outpost/year/calendar';
import { ANIMALS } from '#shared/outpost/year/goods';
import { HOPE_COST } from '#shared/outpost/year/rules';
import { changeMember, eatenOn, guestsOf } from './company';
import { growOvernight, sowAgain } from './fields';
import { reportOf } from './scouts';
import { changeHope, finish, tell, type Outpost, type Year } from './state';

/** Gives how much food was lacking. */
function harvestAndEat(outpost: Outpost): number {
  growOvernight(outpost);
  for (const animal of outpost.animals) {
    const { good, amount } = ANIMALS[animal];
    outpost[good] += amount;
    tell(outpost, { kind: 'produce', animal, good, amount });
  }
  const wanted = eatenOn(outpost, outpost.day);
  const amount = Math.min(wanted, outpost.food);
  outpost.food -= amount;
  tell(outpost, { kind: 'meal', amount });
  return wanted - amount;
}

/** Gives whether the morning needs the player. */
export function passNight(year: Year): boolean {
  if (harvestAndEat(year) > 0) {
    changeHope(year, -HOPE_COST.hunger);
    tell(year, { kind: 'hunger', hope: -HOPE_COST.hunger });
    if (year.hope === 0) {
      finish(year, 'despair');
      return true;
    }
  }
  year.day++;
  tell(year, { kind: 'dawn' });
  sowAgain(year);
  for (const member of year.heroes) {
    if (!member.healsOn || member.healsOn > year.day) continue;
    changeMember(year, member, { healsOn: undefined });
    tell(year, { kind: 'healed', hero: member.person });
  }
  const untilRaid = raidDayFrom(year.day) - year.day;
  if (untilRaid === DAYS_A_RAID - 1) {
    year.tavern = guestsOf(year);
    tell(year, { kind: 'guests' });
  }
  if (untilRaid === SCOUTS_LEAD) {
    year.report = reportOf(year);
    tell(year, { kind: 'scouts', faction: year.report.faction, chief: year.report.chief });
  }
  // No hungry night passes without a stop before it.
  return untilRaid === 0 || untilRaid === SCOUTS_LEAD || goesHungry(year);
}

export function goesHungry(outpost: Outpost): boolean {
  const isLow = outpost.food < eatenOn(outpost, outpost.day);
  return isLow && harvestAndEat({ ...outpost, log: [] }) > 0;
}

/** The first hungry night and all that will be lacking, if nothing is changed and nothing burns. */
export function hungerAhead(outpost: Outpost): { day: number; short: number } | undefined {
  const ahead = { ...outpost };
  let hunger: { day: number; short: number } | undefined;
  while (ahead.day < DAYS) {
    ahead.log = [];
    const lacking = harvestAndEat(ahead);
    if (lacking > 0) (hunger ??= { day: ahead.day, short: 0 }).short += lacking;
    ahead.day++;
    sowAgain(ahead);
  }
  return hunger;
}
