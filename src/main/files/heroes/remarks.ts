import type { Refusal } from '#shared/result';
import { shorten } from '#shared/texts/shorten';
import { rosterSchema } from './schema';

const MOST_KEYS_NAMED = 10;

/** Read by others than the schema, or written for people. */
const HEADER = { format: true, version: true, seed: true, origin: true };

/** Names the keys of a file that opening it leaves out. */
export function unknownKeys(json: unknown): Refusal[] {
  const understood = rosterSchema.safeParse(json);
  if (!understood.success) return [];
  const lost = [...new Set(lostKeys(json, { ...HEADER, ...understood.data }))];
  if (lost.length === 0) return [];
  const keys = lost.slice(0, MOST_KEYS_NAMED).map((key) => shorten(key));
  return [{ code: 'heroes.unknownKeys', details: { keys, more: lost.length - keys.length } }];
}

function* lostKeys(found: unknown, understood: unknown): Generator<string> {
  if (!hasKeys(found) || !hasKeys(understood)) return;
  for (const key of Object.keys(found)) {
    if (!Object.hasOwn(understood, key) || understood[key] === undefined) yield key;
    else yield* lostKeys(found[key], understood[key]);
  }
}

function hasKeys(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
