import { isDeepStrictEqual } from 'node:util';
import { isComplete } from '#shared/heroes/character/complete';
import type { Hero } from '#shared/heroes/hero';
import type { Refusal } from '#shared/result';
import { shorten } from '#shared/texts/shorten';
import type { StoredRoster } from './schema';
import { sheetJsonOf } from './sheetJson';

const MOST_NAMED = 10;

/** Read by others than the schema, or written for people. */
const HEADER = { format: true, version: true, seed: true, origin: true };

/** A file as its schema understood it, and the heroes that came of it. */
export interface Reading {
  stored: StoredRoster;
  heroes: readonly Hero[];
}

/** What opening a file left out, or took in another way than it was written. */
export function remarksOnRoster(json: unknown, reading: Reading): Refusal[] {
  const remarks: Refusal[] = [];
  const [keys, moreKeys] = firstOf(lostKeys(json, { ...HEADER, ...reading.stored }));
  if (keys.length > 0)
    remarks.push({ code: 'heroes.unknownKeys', details: { keys, more: moreKeys } });
  const [names, more] = firstOf(adoptedNames(reading));
  if (names.length > 0) remarks.push({ code: 'heroes.unknownEntries', details: { names, more } });
  const hero = names.length > 0 ? 0 : editedSheet(reading) + 1;
  if (hero > 0) remarks.push({ code: 'heroes.sheetEdited', details: { hero } });
  return remarks;
}

function firstOf(texts: Iterable<string>): [named: string[], more: number] {
  const all = [...new Set(texts)];
  const named = all.slice(0, MOST_NAMED).map((text) => shorten(text));
  return [named, all.length - named.length];
}

function* adoptedNames({ stored, heroes }: Reading): Generator<string> {
  for (const [index, { character }] of heroes.entries()) {
    for (const list of ['ownSpells', 'ownItems'] as const) {
      const written = stored.heroes[index]?.character?.[list]?.length;
      for (const { name } of character?.[list]?.slice(written) ?? []) yield name;
    }
  }
}

/** The place of the first hero whose `sheet` is not what its choices give, or −1. */
function editedSheet({ stored, heroes }: Reading): number {
  return heroes.findIndex((hero, index) => {
    const written = stored.heroes[index]?.sheet;
    if (written === undefined) return false;
    return !isComplete(hero) || !isDeepStrictEqual(written, sheetJsonOf(hero));
  });
}

function* lostKeys(found: unknown, understood: unknown): Generator<string> {
  if (found === understood || !hasKeys(found) || !hasKeys(understood)) return;
  for (const key of Object.keys(found)) {
    if (!Object.hasOwn(understood, key) || understood[key] === undefined) yield key;
    else yield* lostKeys(found[key], understood[key]);
  }
}

function hasKeys(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
