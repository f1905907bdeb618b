import type { Random } from '../../../random';

/** What a sensible player would take, the best first. Those in an inner list are equally good. */
export type Wishes<Id extends string> = readonly (Id | readonly Id[])[];

/** Draws one of each inner list for its place. The others go to the end. */
export function inOrder<Id extends string>(wishes: Wishes<Id>, random: Random): Id[] {
  const first: Id[] = [];
  const last: Id[] = [];
  for (const wish of wishes) {
    if (typeof wish === 'string') {
      first.push(wish);
    } else {
      const drawn = random.pick(wish);
      first.push(drawn);
      last.push(...wish.filter((id) => id !== drawn));
    }
  }
  return [...first, ...last];
}
