// The limits of a character, which an edit and a file are both held to.
import {
  MAX_COUNT,
  MAX_LEVEL,
  MAX_NOTES_LENGTH,
  MAX_OVERRIDES,
  MAX_OWN_ENTRIES,
  MAX_POSSESSIONS,
  MAX_SPELLS_LISTED,
  MAX_TEXT_LENGTH,
} from '#shared/heroes/character/limits';
import type { Character } from '#shared/heroes/character/model';
import type { HeroesRefusals } from '#shared/heroes/refusals';
import { ok, refuse, type Refused, type Result } from '#shared/result';

export function checkLevel(level: number): Result<number> {
  const isLevel = Number.isInteger(level) && level >= 1 && level <= MAX_LEVEL;
  return isLevel ? ok(level) : refuse('heroes.badLevel', { level, max: MAX_LEVEL });
}

export function checkBounds(character: Character): Result<Character> {
  const { coins, items, experience = 0, person, overrides = {} } = character;
  const {
    ownItems = [],
    ownSpells = [],
    ownFeatures = [],
    learned = [],
    prepared = [],
  } = character;
  const lines = [...(person.traits ?? []), person.ideal, person.bond, person.flaw];
  const texts = [...ownItems, ...ownSpells, ...ownFeatures, ...lines].map((one) =>
    typeof one === 'object' ? one.text : undefined,
  );
  const faults = [
    ...Object.values(coins).map((count) => badCount('coins', count)),
    ...items.map(({ count }) => badCount('items', count)),
    badCount('experience', experience),
    tooLong(person.notes, MAX_NOTES_LENGTH),
    ...texts.map((text) => tooLong(text, MAX_TEXT_LENGTH)),
    tooMany('items', items, MAX_POSSESSIONS),
    ...[learned, prepared].map((list) => tooMany('spells', list, MAX_SPELLS_LISTED)),
    ...[ownItems, ownSpells, ownFeatures].map((list) => tooMany('own', list, MAX_OWN_ENTRIES)),
    tooMany('overrides', Object.keys(overrides), MAX_OVERRIDES),
  ];
  return faults.find(Boolean) ?? ok(character);
}

function badCount(of: HeroesRefusals['heroes.badCount']['of'], count: number): Refused | undefined {
  const isCount = count >= 0 && count <= MAX_COUNT;
  return isCount ? undefined : refuse('heroes.badCount', { of, count, max: MAX_COUNT });
}

function tooLong(text: string | undefined, max: number): Refused | undefined {
  const { length } = [...(text ?? '')];
  return length > max ? refuse('heroes.longText', { length, max }) : undefined;
}

function tooMany(
  of: HeroesRefusals['heroes.listFull']['of'],
  list: readonly unknown[],
  max: number,
): Refused | undefined {
  return list.length > max ? refuse('heroes.listFull', { of, max }) : undefined;
}
