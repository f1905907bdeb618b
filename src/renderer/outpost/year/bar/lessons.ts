// The first year teaches as it goes: each lesson is shown for as long as it applies.
import { DAYS_A_RAID } from '#shared/outpost/year/calendar';
import { CROP_ROWS } from '#shared/outpost/year/goods';
import type { YearView } from '#shared/outpost/year/views';
import type { Texts } from '#shared/texts/index';
import { isIdle } from '../place/landSights';
import { isMortal } from '../place/peopleSights';

export interface Lesson {
  id: keyof Texts['outpost']['yearScreen']['lessons'];
  /** The sight to point at. */
  sight?: string;
}

export function lessonOf(year: YearView): Lesson | undefined {
  const { day, phase, fields, heroes, tavern, report, traps, warnings } = year;
  const raidsFought = year.raids.filter(({ result }) => result).length;
  const idle = fields.find(isIdle);
  const wild = fields.find(({ clear }) => clear && !clear.refusal);
  const wounded = heroes.find((hero) => isMortal(year, hero));
  const unarmed = heroes.find(({ equip }) => equip.some(({ refusal }) => !refusal));
  const canHire = heroes.length < year.rules.squad && tavern.some(({ hire }) => !hire.refusal);
  const hunger = warnings.find((warning) => warning.kind === 'hunger');
  const isFed = fields.some(({ growing }) => growing?.good === 'food');
  const isStarving = hunger?.isNear;

  const crowds = report?.lanes.map(({ length }) => length) ?? [];
  const busiest = `lane-${crowds.indexOf(Math.max(...crowds))}`;
  const canSowWheat = day + CROP_ROWS.wheat.days <= year.rules.lastGrowingDay;
  const isFirst = raidsFought === 0;

  const lessons: [applies: unknown, lesson: Lesson][] = [
    [phase === 'choice' && raidsFought <= 2, { id: 'spoils' }],
    [isFirst && idle && (!isFed || isStarving), { id: 'sowFood', sight: idle?.name }],
    [isFirst && idle, { id: 'sowGold', sight: idle?.name }],
    [isStarving && canSowWheat, { id: 'hunger', sight: 'barn' }],
    [day === 1 && heroes.length < 2 && canHire, { id: 'hire', sight: 'tavern' }],
    [day === 1, { id: 'goOn' }],
    [
      isFirst && report && !traps.some(({ set }) => set) && day === year.scoutsOn,
      { id: 'scouts', sight: busiest },
    ],
    [day === DAYS_A_RAID, { id: 'raid' }],
    [wounded, { id: 'wound', sight: wounded?.person.class }],
    [raidsFought === 1 && wild, { id: 'grow', sight: wild?.name }],
    [raidsFought <= 4 && !isFirst && canHire, { id: 'more', sight: 'tavern' }],
    [year.season === 'autumn' && hunger && canSowWheat, { id: 'winter', sight: 'barn' }],
    [raidsFought >= 2 && raidsFought <= 3 && unarmed, { id: 'gear', sight: unarmed?.person.class }],
  ];
  return lessons.find(([applies]) => applies)?.[1];
}
