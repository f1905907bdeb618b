import { replaceEqualDeep } from '@tanstack/query-core';
import { computed, type ComputedRef } from 'vue';

/** A computed value whose unchanged parts stay the same objects, so Vue leaves alone what shows them. */
export function steady<T>(compute: () => T): ComputedRef<T> {
  return computed((before) => replaceEqualDeep(before, compute()));
}
