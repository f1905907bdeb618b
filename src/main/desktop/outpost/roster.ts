import type { Hero } from '#shared/heroes/hero';
import type { Result } from '#shared/result';

/** All that the outpost knows of the heroes' game. */
export interface Roster {
  list(): Promise<readonly Hero[]>;
  add(heroes: Hero[]): Promise<Result>;
}
