// Features that are put to use: which ones a hero has, what they cost, and why not now.
import type { FeatureLine, FullSheet, Pool } from '#shared/heroes/character/sheet';
import type { PlayState } from '#shared/heroes/play/state';
import type { Power } from '#shared/heroes/play/views';
import { ok, refuse, type Result } from '#shared/result';
import { featureLine, formsOf, poolOf, rowFor, slotsOf } from './lines';
import { canPay } from './pools';
import { FEATURE_EFFECTS, LAST_STANDS, RIDERS, STEADY_INFLUENCES } from './tables/features';
import {
  HIGHEST_RECOVERED_SLOT,
  NO_USE_OF_THEIR_OWN,
  SLOT_PRICES,
  USES,
  type Use,
} from './tables/uses';

export interface Usable {
  line: FeatureLine;
  use: Use;
  /** The line whose uses pay for it: its own, or another's. */
  payer?: FeatureLine;
  pool?: Pool;
}

export function usableOf(sheet: FullSheet, line: FeatureLine): Usable | undefined {
  const listed = rowFor(USES, line);
  const automatic = [RIDERS, STEADY_INFLUENCES, LAST_STANDS].some((table) =>
    rowFor<unknown>(table, line),
  );
  if (automatic || formsOf(line).some((id) => NO_USE_OF_THEIR_OWN.includes(id))) return undefined;
  if (!listed && !line.resource && !line.dice && !rowFor(FEATURE_EFFECTS, line)) return undefined;
  // The uses of a spell that a feature grants are spent by casting it.
  if (line.resource && sheet.spells.some(({ resource }) => resource === line.resource))
    return undefined;
  const use = listed ?? {};
  const payer = use.paidBy ? featureLine(sheet, use.paidBy) : line;
  return { line, use, payer, pool: poolOf(sheet, payer?.resource) };
}

export function powersOf(sheet: FullSheet, play: PlayState): Power[] {
  return sheet.features.flatMap((line) => {
    const usable = usableOf(sheet, line);
    return usable ? [powerOf(sheet, play, usable)] : [];
  });
}

export function powerOf(sheet: FullSheet, play: PlayState, usable: Usable): Power {
  const { line, use, pool } = usable;
  const effect = rowFor(FEATURE_EFFECTS, line);
  const isOn = (id: string): boolean => play.effects?.includes(id) ?? false;
  const asks = questionOf(sheet, usable);
  const count = fixedCost(use);

  function allowed(): Result {
    if (isOn(line.term.id)) return refuse('heroes.alreadyOn', {});
    if (effect?.during && !isOn(effect.during)) return refuse('heroes.notRaging', {});
    const affordable =
      pool && use.does !== 'slotToPoints'
        ? canPay(pool, use.does === 'createSlot' ? Math.min(...SLOT_PRICES) : (count ?? 1))
        : ok();
    if (!affordable.ok) return affordable;
    if (use.does === 'slotToPoints' && pool?.left === pool?.max.value)
      return refuse('heroes.nothingSpent', {});
    if (asks?.kind === 'slots' && asks.spent.length === 0) return refuse('heroes.nothingSpent', {});
    return asks?.kind === 'slot' && asks.levels.length === 0 ? refuse('heroes.noSlots', {}) : ok();
  }

  const verdict = allowed();
  return {
    id: line.term.id,
    term: line.term,
    cost: pool && { pool: pool.id, count },
    asks,
    on: effect && isOn(line.term.id),
    resting: use.resting,
    whyNot: verdict.ok ? undefined : verdict.refusal,
  };
}

function fixedCost({ count = 1, does }: Use): number | undefined {
  return count === 'asked' || does === 'createSlot' || does === 'slotToPoints' ? undefined : count;
}

function questionOf(sheet: FullSheet, { line, use, pool }: Usable): Power['asks'] {
  const slots = slotsOf(sheet);
  const points = pool?.left ?? 0;
  if (use.count === 'asked') return { kind: 'points', max: points };
  if (use.does === 'slotToPoints' || use.does === 'burnSlot') {
    return { kind: 'slot', levels: slots.filter(({ left }) => left > 0).map(({ level }) => level) };
  }
  if (use.does === 'createSlot') {
    const levels = slots.map(({ level }) => level);
    return {
      kind: 'slot',
      levels: levels.filter((level) => (SLOT_PRICES[level - 1] ?? Infinity) <= points),
    };
  }
  if (use.does !== 'recoverSlots') return undefined;
  const budget = line.number ?? 0;
  const spent = slots
    .map(({ level, left, max }) => ({ level, count: max.value - left }))
    .filter(({ level, count }) => count > 0 && level <= Math.min(budget, HIGHEST_RECOVERED_SLOT));
  return { kind: 'slots', budget, spent };
}
