import { createHash } from 'node:crypto';

/** Stands in for a long text. */
export function digestOf(text) {
  return createHash('sha256').update(text).digest('hex').slice(0, 10);
}

/** Stands in for a value. Only `keys` count, at any depth, so a key added since changes nothing. */
export function digestOfKeys(value, keys) {
  return digestOf(JSON.stringify(value, keys));
}
