// Gaining, losing and wearing things.
import type { Character, Worn } from '#shared/heroes/character/model';
import { ok, refuse, type Result } from '#shared/result';
import { itemOf, placeOf } from './entries';

export const PLACES = ['armor', 'shield', 'mainHand', 'offHand'] as const;
type Place = (typeof PLACES)[number];

export const NO_SUCH_ENTRY = refuse('heroes.noSuchEntry', {});

export function countOf({ items }: Character, id: string): number {
  return items.find((item) => item.id === id)?.count ?? 0;
}

export function withCount(character: Character, id: string, count: number): Character {
  const items = countOf(character, id)
    ? character.items.map((item) => (item.id === id ? { ...item, count } : item))
    : [...character.items, { id, count }];
  return withSoundWorn({ ...character, items: items.filter((item) => item.count !== 0) });
}

export function stow(character: Character, id: string, stowed: boolean): Result<Character> {
  if (!countOf(character, id)) return NO_SUCH_ENTRY;
  const items = character.items.map((item) =>
    item.id === id ? { ...item, stowed: stowed || undefined } : item,
  );
  return ok(withSoundWorn({ ...character, items }));
}

export function unpack(character: Character, id: string): Result<Character> {
  const contents = itemOf(character, id)?.contents;
  if (!contents || !countOf(character, id)) return NO_SUCH_ENTRY;
  let unpacked = withCount(character, id, countOf(character, id) - 1);
  for (const [part, count] of Object.entries(contents)) {
    unpacked = withCount(unpacked, part, countOf(unpacked, part) + count);
  }
  return ok(unpacked);
}

/** Fetches the item if it was stowed. A lone weapon leaves the other hand. */
export function wear(
  character: Character,
  place: Place,
  id: string | undefined,
): Result<Character> {
  const worn: Worn = { ...character.worn, [place]: id };
  if (id === undefined) return ok({ ...character, worn });
  const fetched = stow(character, id, false);
  if (!fetched.ok) return fetched;
  if (!fits(character, place, id)) return refuse('heroes.doesNotFit', {});
  const other = place === 'mainHand' ? 'offHand' : 'mainHand';
  if (worn[other] === id && countOf(character, id) < 2) worn[other] = undefined;
  return ok({ ...fetched.value, worn });
}

/** Takes off whatever is gone, left at camp, or not made for its place. */
export function withSoundWorn(character: Character): Character {
  const worn: Worn = {};
  for (const place of PLACES) {
    const id = character.worn[place];
    const item = character.items.find((one) => one.id === id && !one.stowed);
    const needed = place === 'offHand' && worn.mainHand === id ? 2 : 1;
    if (item && item.count >= needed && fits(character, place, item.id)) worn[place] = id;
  }
  return { ...character, worn };
}

function fits(character: Character, place: Place, id: string): boolean {
  const item = itemOf(character, id);
  return !!item && placeOf(item) === (place === 'offHand' ? 'mainHand' : place);
}
