import { distance } from 'fastest-levenshtein';

/** A typed name, without what makes no difference to it: case, «ё», quotes, spaces and hyphens. */
export function plainName(name: string): string {
  return name
    .normalize()
    .toLowerCase()
    .replaceAll('ё', 'е')
    .replace(/["'«»“”\s_\p{Pd}]/gu, '');
}

/** The known word that a typed one is most likely a slip for, if any is near enough. */
export function nearest(typed: string, known: readonly string[]): string | undefined {
  const plain = plainName(typed);
  const slips = (word: string): number => distance(plain, plainName(word));
  const [best] = known.toSorted((a, b) => slips(a) - slips(b));
  const allowed = plain.length < 4 ? 1 : Math.min(3, Math.ceil(plain.length / 3));
  return best !== undefined && slips(best) <= allowed ? best : undefined;
}
