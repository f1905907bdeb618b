// Slots and the uses of features: spending them, and taking them back.
import type { Pool, Resource, Slots } from '#shared/heroes/character/sheet';
import { ok, refuse, type Result } from '#shared/result';
import { featureLine, poolOf, rowsOf, slotsOf } from './lines';
import { REFILLS } from './tables/features';
import type { Turn } from './turn';

/** Counted from what is left, so that a maximum that has fallen leaves no debt behind. */
export function setLeft(turn: Turn, { id, max }: Pool, left: number): void {
  const others = Object.entries(turn.play.spent ?? {}).filter(([other]) => other !== id);
  const spent = max.value - left;
  turn.set({ spent: Object.fromEntries(spent === 0 ? others : [...others, [id, spent]]) });
}

function aboutPool(pool: Pool): { of: Resource['term'] } | { level: number } {
  return 'term' in pool ? { of: (pool as Resource).term } : { level: (pool as Slots).level };
}

export function canPay(pool: Pool, count: number): Result {
  if (pool.left >= count) return ok();
  return 'level' in pool
    ? refuse('heroes.noSlot', { level: (pool as Slots).level })
    : refuse('heroes.tooFewUses', { left: pool.left, needed: count });
}

export function pay(turn: Turn, pool: Pool, count = 1): Result {
  const paid = canPay(pool, count);
  if (!paid.ok) return paid;
  setLeft(turn, pool, pool.left - count);
  turn.note('spent', { ...aboutPool(pool), amount: count });
  return paid;
}

export function slotsAt(turn: Turn, level: number): Slots | undefined {
  return slotsOf(turn.sheet).find((slots) => slots.level === level);
}

export function paySlot(turn: Turn, level: number): Result {
  const slots = slotsAt(turn, level);
  return slots ? pay(turn, slots) : refuse('heroes.noSlot', { level });
}

/** Gives back up to `count` of what was spent. */
export function regain(turn: Turn, pool: Pool, count = Infinity): void {
  const amount = Math.min(count, pool.max.value - pool.left);
  if (amount <= 0) return;
  setLeft(turn, pool, pool.left + amount);
  turn.note('level' in pool ? 'slotsRegained' : 'regained', { ...aboutPool(pool), amount });
}

/** A pip that the player has ticked or cleared by hand. */
export function mark(turn: Turn, id: string, count: number): Result {
  const pool = poolOf(turn.sheet, id);
  if (!pool) return refuse('heroes.notOnSheet', {});
  if (count < 0 && pool.left - count > pool.max.value) return refuse('heroes.nothingSpent', {});
  const paid = canPay(pool, count);
  if (paid.ok) setLeft(turn, pool, pool.left - count);
  return paid;
}

export function refill(turn: Turn, at: 'initiative' | 'shortRest'): void {
  for (const { row } of rowsOf(REFILLS, turn.sheet)) {
    const pool = poolOf(turn.sheet, featureLine(turn.sheet, row.of)?.resource);
    if (pool && row.at === at && (at === 'shortRest' || pool.left === 0))
      regain(turn, pool, row.count);
  }
}
