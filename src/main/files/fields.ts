import * as z from 'zod';
import type { FieldFault } from '#shared/common/refusals';
import { at } from '#shared/lists';
import { ok, refuse, type Refused, type Result } from '#shared/result';
import { checkSeed } from '#shared/seed';
import { shorten } from '#shared/texts/shorten';

const TYPE_NAMES: Record<string, Extract<FieldFault, { kind: 'type' }>['expected']> = {
  number: 'number',
  int: 'whole',
  string: 'text',
  boolean: 'flag',
  array: 'list',
  tuple: 'list',
};

export const seedSchema = z.string().refine((seed) => checkSeed(seed).ok);

/**
 * A list in a file. zod's own would look at every item before the length, and note every wrong one,
 * which lets a small file take gigabytes.
 */
export function listOf<T>(item: z.ZodType<T>, max: number): z.ZodType<T[]> {
  return z.unknown().transform((list, context) => {
    if (!Array.isArray(list)) return failAt([], z.array(item).safeParse(list), context);
    if (list.length > max) {
      context.addIssue({ code: 'too_big', origin: 'array', maximum: max });
      return z.NEVER;
    }
    const items: T[] = [];
    for (const [index, found] of list.entries()) {
      const parsed = item.safeParse(found);
      if (!parsed.success) return failAt([index], parsed, context);
      items.push(parsed.data);
    }
    return items;
  });
}

/** A record in a file, with at most `max` keys. */
export function mapOf<Key extends string, T>(
  key: z.ZodType<Key, string>,
  value: z.ZodType<T>,
  max: number,
): z.ZodType<Partial<Record<Key, T>>> {
  const counted = z.unknown().superRefine((found, context) => {
    if (typeof found === 'object' && found && Object.keys(found).length > max) {
      context.addIssue({ code: 'too_big', origin: 'array', maximum: max });
    }
  });
  return counted.pipe(z.partialRecord(key, value)) as z.ZodType<Partial<Record<Key, T>>>;
}

function failAt(
  path: PropertyKey[],
  { error }: z.ZodSafeParseResult<unknown>,
  context: z.RefinementCtx,
): never {
  const issue = at(error?.issues ?? [], 0);
  context.addIssue({ ...issue, path: [...path, ...issue.path] });
  return z.NEVER;
}

/** Checks a file's JSON against its schema. A refusal names the first wrong field. */
export function checkFields<T>(schema: z.ZodType<T>, json: unknown): Result<T> {
  const parsed = schema.safeParse(json);
  if (parsed.success) return ok(parsed.data);

  const issue = at(parsed.error.issues, 0);
  if (issue.code === 'unrecognized_keys') {
    return badField(issue.path, at(issue.keys, 0), { kind: 'unknown' });
  }
  if (issue.code === 'invalid_key') {
    return badField(issue.path.slice(0, -1), issue.path.at(-1), { kind: 'unknown' });
  }
  const found = issue.path.reduce<unknown>(
    (parent, key) => (parent as Record<PropertyKey, unknown> | undefined)?.[key],
    json,
  );
  return badField(issue.path, found, found === undefined ? { kind: 'missing' } : faultOf(issue));
}

/** Refuses a file for one field, written as `['moves', 3, 'target']`. */
export function badField(path: readonly PropertyKey[], found: unknown, fault: FieldFault): Refused {
  const field = path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${shorten(String(key))}`))
    .join('')
    .replace(/^\./, '');
  return refuse('file.badField', { field, found: quote(found), fault });
}

function faultOf(issue: z.core.$ZodIssue): FieldFault {
  switch (issue.code) {
    case 'invalid_type':
      return { kind: 'type', expected: TYPE_NAMES[issue.expected] ?? 'object' };
    case 'invalid_value':
      return { kind: 'unknown' };
    case 'too_small':
      return { kind: 'below', limit: Number(issue.minimum), of: measureOf(issue.origin) };
    case 'too_big':
      return { kind: 'above', limit: Number(issue.maximum), of: measureOf(issue.origin) };
    default:
      return { kind: 'invalid' };
  }
}

function measureOf(origin: string): 'value' | 'length' {
  return origin === 'string' || origin === 'array' ? 'length' : 'value';
}

function quote(value: unknown): string {
  if (Array.isArray(value)) return '[…]';
  if (typeof value === 'object' && value !== null) return '{…}';
  return typeof value === 'string' ? JSON.stringify(shorten(value)) : String(value);
}
