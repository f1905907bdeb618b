// The kinds of field that a `.farm` file is made of.
import * as z from 'zod';
import { toCents, toCoins } from '#engines/farm/index';
import { MAX_COINS, MAX_QUANTITY } from '#shared/farm/limits';
import { listOf, mapOf } from '../fields';

/** Coins in the file, and hundredths once parsed. */
export function coins(min: number, max = MAX_COINS): z.ZodType<number, number> {
  const isExact = (value: number): boolean => toCoins(toCents(value)) === value;
  return z.number().min(min).max(max).refine(isExact).transform(toCents);
}

export const whole = (min: number, max: number): z.ZodInt => z.int().min(min).max(max);
export const quantity = whole(0, MAX_QUANTITY);

/** An object whose keys are among `ids`. One key too many is still looked at, to be named. */
export function each<Id extends string, Value>(
  ids: readonly Id[],
  value: z.ZodType<Value>,
): z.ZodType<Partial<Record<Id, Value>>> {
  return z
    .unknown()
    .refine(hasNoProtoKey)
    .pipe(mapOf(z.enum(ids), value, ids.length + 1));
}

/** zod's records drop that key in silence. */
function hasNoProtoKey(found: unknown): boolean {
  return !Object.hasOwn(found ?? {}, '__proto__');
}

export function setOf<Id extends string>(ids: readonly Id[]): z.ZodType<Id[]> {
  return listOf(z.enum(ids), ids.length).refine((list) => new Set(list).size === list.length);
}
