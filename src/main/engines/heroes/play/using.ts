// Pays for a feature, and does what it does.
import type { Heading, LoggedRoll } from '#shared/heroes/play/log';
import { sum } from '#shared/lists';
import { ok, refuse, type Result } from '#shared/result';
import { beginEffect } from './effects';
import { gainTemporary, heal } from './hitPoints';
import { effectOf } from './influences';
import { slotsOf } from './lines';
import { pay, paySlot, regain, setLeft, slotsAt } from './pools';
import { powerOf, usableOf, type Usable } from './powers';
import { record, throwDice } from './rolls';
import { HIGHEST_RECOVERED_SLOT, SLOT_PRICES } from './tables/uses';
import type { Turn } from './turn';

const NEEDS_AMOUNT = refuse('heroes.needsAmount', {});

function findUsable({ sheet, play }: Turn, id: string): Result<Usable> {
  const line = sheet.features.find(({ term }) => term.id === id);
  const usable = line && usableOf(sheet, line);
  if (!usable) return refuse('heroes.notOnSheet', {});
  const { whyNot } = powerOf(sheet, play, usable);
  return whyNot ? { ok: false, refusal: whyNot } : ok(usable);
}

export function useFeature(turn: Turn, id: string, amount?: number): Result<Heading> {
  const found = findUsable(turn, id);
  if (!found.ok) return found;
  const { line } = found.value;
  const done = carryOut(turn, found.value, amount);
  if (!done.ok) return done;
  const effect = effectOf(turn.sheet, id);
  if (effect) beginEffect(turn, effect);
  if (line.difficulty) turn.note('difficulty', { amount: line.difficulty.value });
  return ok({ deed: 'use', of: line.term });
}

function carryOut(turn: Turn, usable: Usable, amount: number | undefined): Result {
  const { does } = usable.use;
  switch (does) {
    case 'recoverSlots':
      return NEEDS_AMOUNT;
    case 'burnSlot':
      return amount ? paySlot(turn, amount) : NEEDS_AMOUNT;
    case 'slotToPoints':
      return amount ? slotToPoints(turn, usable, amount) : NEEDS_AMOUNT;
    case 'createSlot':
      return amount ? createSlot(turn, usable, amount) : NEEDS_AMOUNT;
    case 'refillSlots':
    case 'healSelf':
    case 'temporary':
    case 'healing':
    case 'damage':
    case undefined:
      return payAndRoll(turn, usable, amount);
  }
}

function payAndRoll(turn: Turn, { line, use, payer, pool }: Usable, amount?: number): Result {
  const count = use.count === 'asked' ? amount : (use.count ?? 1);
  if (count === undefined) return NEEDS_AMOUNT;
  const paid = pool ? pay(turn, pool, count) : ok();
  if (!paid.ok) return paid;

  const dice = use.borrowsDice ? payer?.dice : line.dice;
  const roll = (kind: LoggedRoll['kind']): number =>
    record(turn, { kind, addends: throwDice(turn, dice ?? String(line.number ?? count)) }).total;

  if (use.does === 'healSelf') heal(turn, roll('healing'));
  else if (use.does === 'temporary') gainTemporary(turn, roll('temporary'));
  else if (use.does === 'healing' || use.does === 'damage') roll(use.does);
  else if (use.does === 'refillSlots') for (const slots of slotsOf(turn.sheet)) regain(turn, slots);
  else if (dice) roll('other');
  else if (line.number !== undefined && !effectOf(turn.sheet, line.term.id))
    turn.note('number', { of: line.term, amount: line.number });
  return ok();
}

function slotToPoints(turn: Turn, { pool }: Usable, level: number): Result {
  const paid = paySlot(turn, level);
  if (paid.ok && pool) regain(turn, pool, level);
  return paid;
}

function createSlot(turn: Turn, { pool }: Usable, level: number): Result {
  const price = SLOT_PRICES[level - 1];
  const slots = slotsAt(turn, level);
  if (!price || !slots || !pool) {
    return refuse('heroes.slotTooHigh', {
      max: Math.min(SLOT_PRICES.length, slotsOf(turn.sheet).length),
    });
  }
  const paid = pay(turn, pool, price);
  if (!paid.ok) return paid;
  setLeft(turn, slots, slots.left + 1);
  turn.note('slotsRegained', { level, amount: 1 });
  return ok();
}

export function recoverSlots(turn: Turn, id: string, levels: readonly number[]): Result<Heading> {
  const found = findUsable(turn, id);
  if (!found.ok) return found;
  const { line, use, pool } = found.value;
  if (use.does !== 'recoverSlots' || !pool) return refuse('heroes.notOnSheet', {});
  if (Math.max(...levels) > HIGHEST_RECOVERED_SLOT)
    return refuse('heroes.slotTooHigh', { max: HIGHEST_RECOVERED_SLOT });
  const budget = line.number ?? 0;
  if (sum(levels) > budget) return refuse('heroes.overRecovered', { asked: sum(levels), budget });

  pay(turn, pool);
  for (const level of new Set(levels)) {
    const slots = slotsAt(turn, level);
    const count = levels.filter((other) => other === level).length;
    if (!slots || slots.left + count > slots.max.value) return refuse('heroes.nothingSpent', {});
    regain(turn, slots, count);
  }
  return ok({ deed: 'use', of: line.term });
}
