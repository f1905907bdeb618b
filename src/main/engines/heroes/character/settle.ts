// Puts a character in order after a change of its level, race, class, background or picks.
import type { CompleteHero } from '#shared/heroes/character/complete';
import type { Character, Level, Picks } from '#shared/heroes/character/model';
import { advise } from './advice/advisor';
import { dressed, lightened } from './advice/outfit';
import { preparedInFull } from './advice/spells';
import { hitPointsOf } from './body';
import type { Asked, Career } from './career';
import { exchanged, kitOf, NO_KIT } from './kit';
import { Ledger } from './ledger';
import { objectionTo } from './options';
import { findQuestion } from './questions';
import { careerOf, type Advisor } from './walk';

export function withCharacter(hero: CompleteHero, change: Partial<Character>): CompleteHero {
  return { ...hero, character: { ...hero.character, ...change } };
}

/** Answers only a question that is new. One that the player has left short stays open. */
const adviseIfNew: Advisor = (asked, career) => {
  const stored = career.hero.character.levels[asked.level - 1]?.picks?.[asked.key];
  return stored ? undefined : advise(asked, career);
};

/**
 * Drops the picks that no longer answer anything, answers the new questions, and exchanges the
 * starting equipment. `before` is the hero as it was, unless it had no level.
 */
export function settle(
  changed: CompleteHero,
  before: CompleteHero | undefined,
  advisor = adviseIfNew,
): CompleteHero {
  const career = careerOf(changed, advisor);
  const old = before && careerOf(before);
  let hero = withCharacter(changed, { levels: levelsOf(career, ({ picks }) => picks) });

  const character = exchanged(hero.character, old ? kitOf(old) : NO_KIT, kitOf(career));
  if (character !== hero.character) {
    hero = withCharacter(hero, character);
    hero = withCharacter(hero, { worn: dressed(careerOf(hero)) });
    hero = withCharacter(hero, { items: lightened(careerOf(hero)) });
  }
  return old ? keptStanding(hero, career, old) : hero;
}

/** As `settle`, and then makes the prepared spells as many as are allowed. */
export function settleAndPrepare(...what: Parameters<typeof settle>): CompleteHero {
  const hero = settle(...what);
  return withCharacter(hero, { prepared: preparedInFull(careerOf(hero)) });
}

/** After a change of race, class or background. What came with the old one goes with it. */
export function refit(changed: CompleteHero, before: CompleteHero): CompleteHero {
  const old = careerOf(before);
  const isSameClass = changed.class === before.class;
  const stays = ({ root }: Asked): boolean =>
    root.kind === 'race' || root.kind === 'background' || isSameClass;
  const kept = withCharacter(changed, {
    levels: levelsOf(old, (asked) => (stays(asked) ? asked.picks : undefined)),
    prepared: isSameClass ? changed.character.prepared : undefined,
  });

  // A pick that only now bends a rule, such as a language that the new race speaks, is made again.
  const career = careerOf(kept, adviseIfNew);
  const earlier = (asked: Asked): Asked | undefined =>
    stays(asked) ? findQuestion(old, asked.level, asked.key) : undefined;
  const levels = levelsOf(career, (asked) => {
    const same = earlier(asked);
    const picks = asked.picks.filter(
      (id) => !objectionTo(asked, id, career) || (same && objectionTo(same, id, old)),
    );
    return same?.count === asked.count ? picks : picks.slice(0, asked.count);
  });
  return settleAndPrepare(withCharacter(kept, { levels }), before, (asked, now) => {
    const same = earlier(asked);
    return same && same.picks.length < same.count ? undefined : advise(asked, now);
  });
}

function levelsOf(career: Career, picksOf: (asked: Asked) => string[] | undefined): Level[] {
  return career.hero.character.levels.map((_, before) => {
    const picks: Picks = {};
    for (const asked of career.questions) {
      const ids = asked.level === before + 1 && picksOf(asked);
      if (ids) picks[asked.key] = ids;
    }
    return Object.keys(picks).length > 0 ? { picks } : {};
  });
}

/** Fewer hit points at most must not knock a hero out, nor more of them wake one up. */
function keptStanding(hero: CompleteHero, career: Career, old: Career): CompleteHero {
  const { play } = hero.character;
  if (!play?.damage) return hero;
  const mostIn = (one: Career): number => hitPointsOf(new Ledger(one)).value + (play.raised ?? 0);
  const most = mostIn(career);
  const wasDown = play.damage >= mostIn(old);
  const damage = Math.max(wasDown ? most : Math.min(play.damage, most - 1), 0);
  return withCharacter(hero, { play: { ...play, damage } });
}
