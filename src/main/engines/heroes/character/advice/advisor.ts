// Answers a question as a sensible player would. One seed always gives the same answers.
import type { Ability } from '#shared/heroes/abilities';
import { RACES } from '#shared/heroes/races';
import { FEATURES, type FeatureId } from '#shared/heroes/srd/features';
import { REPEATABLE } from '#shared/heroes/srd/improvements';
import { STANDARD_LANGUAGES } from '#shared/heroes/srd/languages';
import { MAX_SCORE } from '#shared/heroes/srd/levels';
import type { Enemy } from '#shared/heroes/srd/words';
import { Random } from '../../../random';
import type { Asked, Career } from '../career';
import { idsOffered, objectionTo } from '../options';
import { pastOf, skillsAdvised } from './origins';
import { equipmentAdvised, isNimble } from './outfit';
import { ENEMY_LANGUAGES, PLANS } from './plans';
import { spellsAdvised } from './spells';

/** An odd score is worth rounding up only among this many of the most needed. */
const ABILITIES_THAT_MATTER = 3;

const COMMON_DAMAGE = ['fire', 'poison', 'cold'];

export function advise(asked: Asked, career: Career): string | undefined {
  const { seed } = career.hero.character;
  const { topic } = asked.effect;
  const later = pickedLater(asked, career);
  const mayRepeat = (id: string): boolean => topic === 'ability' || REPEATABLE.includes(id);
  for (const id of candidates(asked, career, new Random(seed, asked.level, asked.key))) {
    const isTaken = asked.picks.includes(id) || later.includes(id);
    if ((!isTaken || mayRepeat(id)) && !objectionTo(asked, id, career)) return id;
  }
  return undefined;
}

/** The walk has not come to these yet, so the rules cannot object to taking them now. */
function pickedLater({ level }: Asked, { hero }: Career): string[] {
  return hero.character.levels
    .slice(level)
    .flatMap(({ picks = {} }) => Object.values(picks).flat());
}

function* candidates(asked: Asked, career: Career, random: Random): Generator<string> {
  yield* favourites(asked, career, random);
  yield* random.shuffled(idsOffered(asked, career));
}

function favourites(asked: Asked, career: Career, random: Random): Iterable<string> {
  const { effect } = asked;
  switch (effect.topic) {
    case 'feature': {
      const { advised = [], inOrder, group } = effect;
      const past = pastOf(career.hero);
      if (group === 'past' && past !== 'acolyte') return [past];
      return (inOrder ? advised : random.shuffled(advised)).filter((id) => isOfUse(id, career));
    }
    case 'ability':
      return abilitiesToRaise(asked, career);
    case 'skill':
    case 'expertise':
      return skillsAdvised(career.hero);
    case 'enemy':
      return random.shuffled(Object.keys(ENEMY_LANGUAGES));
    case 'language':
      return [...languageOfEnemy(asked, career), ...random.shuffled(STANDARD_LANGUAGES)];
    case 'resistance': {
      const held: string[] = career.grants('resistance').map((grant) => grant.effect.to);
      return COMMON_DAMAGE.filter((type) => !held.includes(type));
    }
    case 'equipment':
      return equipmentAdvised(asked, career, random);
    case 'spell':
      return spellsAdvised(asked, effect, career);
    case 'subclass':
    case 'tool':
    case 'terrain':
      return [];
  }
}

/** A longbow is too large for a small hero, who had better not make a style of it. */
function isOfUse(id: string, { hero }: Career): boolean {
  const isSmall = RACES[hero.race].size === 'small';
  return !(isSmall && FEATURES[id as FeatureId].style === 'archery');
}

/** The most needed score first. But a last point that would raise no modifier goes where it will. */
function abilitiesToRaise(asked: Asked, career: Career): Ability[] {
  const planned = PLANS[career.hero.class].abilities;
  const swapped: Partial<Record<Ability, Ability>> = {
    strength: 'dexterity',
    dexterity: 'strength',
  };
  const needs =
    planned[0] === 'strength' && isNimble(career)
      ? planned.map((ability) => swapped[ability] ?? ability)
      : planned;
  const later = pickedLater(asked, career);
  const scoreOf = (ability: Ability): number =>
    career.improvedScore(ability) + later.filter((id) => id === ability).length;
  const raisable = needs.filter((ability) => scoreOf(ability) < MAX_SCORE);
  if (asked.picks.length < asked.count - 1) return raisable;
  const odd = raisable.filter(
    (ability, rank) =>
      scoreOf(ability) % 2 === 1 && (rank === 0 || needs.indexOf(ability) < ABILITIES_THAT_MATTER),
  );
  return [...odd, ...raisable];
}

function languageOfEnemy({ source }: Asked, { questions }: Career): string[] {
  return questions
    .filter((other) => other.source.id === source.id && other.effect.topic === 'enemy')
    .flatMap(({ picks }) => picks.flatMap((enemy) => ENEMY_LANGUAGES[enemy as Enemy] ?? []));
}
