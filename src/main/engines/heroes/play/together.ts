// An action that several heroes take at once, and what one hero's action does to the others.
import { isComplete } from '#shared/heroes/character/complete';
import type { Hero, HeroId } from '#shared/heroes/hero';
import type { PlayAction } from '#shared/heroes/play/actions';
import { ok, refuse, type Refused, type Result } from '#shared/result';
import { Random } from '../../random';
import { applyAction } from './apply';

/**
 * Gives the roster after each of these heroes has taken the action, with dice of their own. One who
 * cannot, such as the dead at a rest, is left out; only if nobody can is the action refused.
 */
export function playTogether(
  heroes: readonly Hero[],
  ids: readonly HeroId[],
  action: PlayAction,
  seed: string,
): Result<Hero[]> {
  const random = new Random(seed, 'play');
  let refused: Refused = refuse('heroes.gone', {});
  const after = heroes.map((hero) => {
    if (!ids.includes(hero.id) || !isComplete(hero)) return hero;
    const played = applyAction(hero, action, random);
    if (!played.ok) refused = played;
    return played.ok ? { ...played.value, untouched: undefined } : hero;
  });
  if (after.every((hero, row) => hero === heroes[row])) return refused;
  return ok(
    droppedSpells(heroes, after).reduce((roster, id) => withoutSpell(roster, id, random), after),
  );
}

const concentrationOf = (hero: Hero): string | undefined => hero.character?.play?.concentration;

/** The spells that somebody was keeping up, and that nobody in the party still is. */
function droppedSpells(before: readonly Hero[], after: readonly Hero[]): string[] {
  const kept = after.filter(({ party }) => party).map(concentrationOf);
  return before
    .filter(({ party }) => party)
    .flatMap((hero) => concentrationOf(hero) ?? [])
    .filter((id) => !kept.includes(id));
}

function withoutSpell(heroes: Hero[], id: string, random: Random): Hero[] {
  return heroes.map((hero) => {
    if (!hero.party || !isComplete(hero) || !hero.character.play?.effects?.includes(id))
      return hero;
    const ended = applyAction(hero, { kind: 'effect', id, on: false }, random);
    return ended.ok ? ended.value : hero;
  });
}
