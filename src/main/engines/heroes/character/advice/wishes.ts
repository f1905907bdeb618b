import type { Random } from '../../../random';

/** What a sensible player would take, the best first. Those in an inner list are equally good. */
export type Wishes<Id extends string> = readonly (Id | readonly Id[])[];

/** Draws one of each inner list for its place. The others go to the end. */
export function inOrder<Id extends string>(wishes: Wishes<Id>, random: Random): Id[] {
  const drawn = wishes.map((wish) => (typeof wish === 'string' ? [wish] : random.shuffled(wish)));
  return [...drawn.flatMap((ids) => ids.slice(0, 1)), ...drawn.flatMap((ids) => ids.slice(1))];
}
