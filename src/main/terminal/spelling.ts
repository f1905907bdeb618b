/** A typed name, without what makes no difference to it: case, «ё», quotes, spaces and hyphens. */
export function plainName(name: string): string {
  return name
    .normalize()
    .toLowerCase()
    .replaceAll('ё', 'е')
    .replace(/["'«»“”\s_\p{Pd}]/gu, '');
}
