import { nameIn, type Name } from '#shared/heroes/hero';
import { MAX_NAME_LENGTH } from '#shared/heroes/limits';
import { RACES, type RaceId } from '#shared/heroes/races';
import { SYLLABLES, type NameStyle } from '#shared/heroes/syllables';
import { at, recordOf } from '#shared/lists';
import { ok, refuse, type Result } from '#shared/result';
import { Random } from '../random';
import { RELEASED_SYLLABLES } from './released';

const STYLES = Object.keys(SYLLABLES) as NameStyle[];
const RELEASED_STYLES = Object.keys(RELEASED_SYLLABLES) as NameStyle[];

type Syllable = Exclude<Name, string>;

const PARTS = recordOf(STYLES, (style) =>
  SYLLABLES[style].map((row) =>
    row.split(' ').map((pair) => ({ en: at(pair.split('/'), 0), ru: at(pair.split('/'), 1) })),
  ),
);

const RELEASED_PARTS = recordOf(STYLES, (style) =>
  PARTS[style].map((syllables, row) => syllables.slice(0, RELEASED_SYLLABLES[style]?.[row])),
);

/** The name of a seed. Names have a stream of their own, so that they can never shift a die. */
export function drawName(seed: string, race?: RaceId): Name {
  const random = new Random(seed, 'name');
  return nameOf(RELEASED_PARTS[race ? RACES[race].names : random.pick(RELEASED_STYLES)], random);
}

/** "Another name". Nobody sees its seed, so it may use every style and syllable, however new. */
export function drawAnyName(seed: string, race?: RaceId): Name {
  const random = new Random(seed, 'name');
  return nameOf(PARTS[race ? RACES[race].names : random.pick(STYLES)], random);
}

function nameOf(rows: Syllable[][], random: Random): Name {
  const draw = (row: number): Syllable => random.pick(at(rows, row));
  const [start, end, familyStart, familyEnd] = [draw(0), draw(1), draw(2), draw(3)];
  return {
    en: `${start.en}${end.en} ${familyStart.en}${familyEnd.en}`,
    ru: `${start.ru}${end.ru} ${familyStart.ru}${familyEnd.ru}`,
  };
}

/** Draws again until neither the first name nor the family name is one of the others'. */
export function drawUnrelatedName(seed: string, race: RaceId, others: readonly Name[]): Name {
  const wordsOf = (name: Name): string[] => nameIn('en', name).split(' ');
  const name = drawName(seed, race);
  const related = others.flatMap(wordsOf).some((word) => wordsOf(name).includes(word));
  return related ? drawUnrelatedName(`${seed}+`, race, others) : name;
}

/** Spaces, joiners, fillers, accents with no letter under them, and the empty Braille cell. */
const INVISIBLE = /^[\s\p{Cf}\p{M}\p{Default_Ignorable_Code_Point}\u2800]*$/u;

/** A typed name, as one tidy line. */
export function checkName(text: string): Result<string> {
  const name = text
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  const { length } = [...name];
  if (INVISIBLE.test(name)) return refuse('heroes.emptyName', {});
  return length > MAX_NAME_LENGTH
    ? refuse('heroes.longName', { length, max: MAX_NAME_LENGTH })
    : ok(name);
}
