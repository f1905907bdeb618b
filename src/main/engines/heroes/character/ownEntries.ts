// The player's own items, spells and features.
import type { CharacterEdit } from '#shared/heroes/character/edits';
import type { Character } from '#shared/heroes/character/model';
import { ok, type Result } from '#shared/result';
import { checkName } from '../names';
import { NO_SUCH_ENTRY, withCount, withSoundWorn } from './possessions';

type OwnEdit = Extract<CharacterEdit, { entry: unknown }>;

export function ownIdsOf({ ownItems = [], ownSpells = [], ownFeatures = [] }: Character): string[] {
  return [...ownItems, ...ownSpells, ...ownFeatures].map(({ id }) => id);
}

export function freeOwnId(character: Character): string {
  const taken = ownIdsOf(character);
  let number = 1;
  while (taken.includes(`own-${number}`)) number++;
  return `own-${number}`;
}

/** With no id, adds the entry and gives it to the hero. */
export function putOwn(character: Character, edit: OwnEdit): Result<Character> {
  const name = checkName(edit.entry.name);
  if (!name.ok) return name;
  const list = `${edit.kind}s` as const;
  const entries: readonly { id: string }[] = character[list] ?? [];
  const entry = { ...edit.entry, id: edit.id ?? freeOwnId(character), name: name.value };

  if (edit.id !== undefined) {
    const place = entries.findIndex(({ id }) => id === edit.id);
    if (place < 0) return NO_SUCH_ENTRY;
    return ok(withSoundWorn({ ...character, [list]: entries.with(place, entry) }));
  }
  const added = { ...character, [list]: [...entries, entry] };
  switch (edit.kind) {
    case 'ownItem':
      return ok(withCount(added, entry.id, 1));
    case 'ownSpell':
      return ok({ ...added, learned: [...(added.learned ?? []), entry.id] });
    case 'ownFeature':
      return ok(added);
  }
}

/** Leaves no trace, since the next entry may be given the same id. */
export function removeOwn(character: Character, id: string): Result<Character> {
  if (!ownIdsOf(character).includes(id)) return NO_SUCH_ENTRY;
  const { levels, overrides, play } = character;
  const isOther = (other: string): boolean => !other.split(/[./]/).includes(id);
  const others = <Entry extends { id: string }>(list?: readonly Entry[]): Entry[] | undefined =>
    list?.filter((entry) => entry.id !== id);
  const otherKeys = (record: object = {}): Record<string, number> =>
    Object.fromEntries(Object.entries(record).filter(([key]) => isOther(key)));

  return ok({
    ...withCount(character, id, 0),
    levels: levels.map(({ picks = {} }) => ({
      picks: Object.fromEntries(
        Object.entries(picks).map(([key, ids]) => [key, ids.filter(isOther)]),
      ),
    })),
    prepared: character.prepared?.filter(isOther),
    learned: character.learned?.filter(isOther),
    overrides: overrides && otherKeys(overrides),
    ownItems: others(character.ownItems),
    ownSpells: others(character.ownSpells),
    ownFeatures: others(character.ownFeatures),
    play: play && {
      ...play,
      spent: otherKeys(play.spent),
      concentration: play.concentration === id ? undefined : play.concentration,
    },
  });
}
