// What to sow: enough food, a little medicine, and gold from all the rest.
import { at, sum } from '#shared/lists';
import { DAYS, FIRST_OF_WINTER, raidDayFrom, SCOUTS_LEAD } from '#shared/outpost/year/calendar';
import { ANIMALS, CROP_ROWS, type CropId } from '#shared/outpost/year/goods';
import { WORDS } from '#shared/outpost/year/moves';
import { SALVES_TO_HEAL } from '#shared/outpost/year/rules';
import type { Why } from '#shared/outpost/year/views';
import { eatenOn } from '../company';
import { ripensInTime, sowingDay } from '../fields';
import type { Outpost } from '../state';
import type { Purchase } from './shopping';
import type { Strategy } from './strategies';

/** Food is wanted for this many days past a wheat sown now, since a field may burn. */
const SPARE_DAYS = 3;
/** The share of the wheat that could still be sown that is counted on. */
const TRUSTED_SHARE = 0.8;
const FIRST_DAY_OF_HERBS = 27;
/** How far a bot that does not look ahead sees its stores running out. */
const SHORT_SIGHT = 20;

/** When `next` stops at the latest. */
export function nextStop(day: number): number {
  const raidDay = raidDayFrom(day);
  if (day === raidDay) return day + 1;
  return day < raidDay - SCOUTS_LEAD ? raidDay - SCOUTS_LEAD : raidDay;
}

/** The food that would be left on each morning from today, with the harvests entered so far. */
class Larder {
  readonly #left: number[] = [];
  readonly #today: number;

  constructor(outpost: Outpost) {
    const daily = sum(
      outpost.animals.map((id) => (ANIMALS[id].good === 'food' ? ANIMALS[id].amount : 0)),
    );
    const [summer, winter] = [eatenOn(outpost, 1), eatenOn(outpost, DAYS)];
    this.#today = outpost.day;
    for (let day = outpost.day, food = outpost.food; day <= DAYS; day++) {
      this.#left.push(food);
      food += daily - (day >= FIRST_OF_WINTER ? winter : summer);
    }
  }

  add(crop: CropId, ripeOn: number): void {
    const { good, amount } = CROP_ROWS[crop];
    if (good !== 'food') return;
    for (let day = ripeOn; day <= DAYS; day++)
      this.#left[day - this.#today] = this.on(day) + amount;
  }

  on(day: number): number {
    return at(this.#left, Math.min(day, DAYS) - this.#today);
  }
}

/** For each field that will be sown before the next stop. What went in today does not sway it. */
export function sowingPlan(outpost: Outpost, { looksAhead }: Strategy): Purchase[] {
  const { day, plots, rules } = outpost;
  const larder = new Larder(outpost);
  const freeOn = plots.map((plot) => (plot.isCleared ? sowingDay(outpost, plot) : DAYS));
  let salves = outpost.salves;
  for (const [field, { crop }] of plots.entries()) {
    if (!crop || at(freeOn, field) === day) continue;
    larder.add(crop, at(freeOn, field));
    if (crop === 'herbs') salves += CROP_ROWS.herbs.amount;
  }
  const { wheat, turnip } = CROP_ROWS;
  const wheatFrom = (start: number): number =>
    wheat.amount * Math.max(0, Math.floor((rules.lastGrowingDay + 1 - start) / wheat.days));

  function wishesFor(field: number): [CropId, Why][] {
    const start = at(freeOn, field);
    const soonest = Math.min(larder.on(start + turnip.days), larder.on(start + wheat.days - 1));
    const others = sum(freeOn.map((other, index) => (index === field ? 0 : wheatFrom(other))));
    const winterLacks = looksAhead
      ? larder.on(DAYS) + TRUSTED_SHARE * (others + wheatFrom(start + wheat.days + 1)) < 0
      : start + SHORT_SIGHT >= DAYS && larder.on(DAYS) < 0;
    const wishes: [CropId, Why][] = [];
    if (soonest < 0) wishes.push(['turnip', 'food']);
    if (larder.on(start + wheat.days + SPARE_DAYS) < 0) wishes.push(['wheat', 'food']);
    if (winterLacks) wishes.push(['wheat', 'winter'], ['turnip', 'winter']);
    if (looksAhead && salves < SALVES_TO_HEAL && start >= FIRST_DAY_OF_HERBS) {
      wishes.push(['herbs', 'salves']);
    }
    return [...wishes, ['pumpkin', 'gold'], ['flax', 'gold'], ['turnip', 'food']];
  }

  const due = [...plots.keys()].filter((field) => at(freeOn, field) < nextStop(day));
  return due
    .sort((one, other) => at(freeOn, one) - at(freeOn, other))
    .flatMap((field) => {
      const start = at(freeOn, field);
      const wish = wishesFor(field).find(([crop]) => ripensInTime(outpost, crop, start));
      if (!wish || !at(plots, field).isCleared) return [];
      const [crop, why] = wish;
      freeOn[field] = start + CROP_ROWS[crop].days;
      larder.add(crop, at(freeOn, field));
      if (crop === 'herbs') salves += CROP_ROWS.herbs.amount;
      return { move: { kind: 'sow', field: at(WORDS.field, field), crop }, why };
    });
}
