// A career's questions, as the screen asks them.
import type {
  Choice,
  ChoiceOption,
  ChoiceWithOptions,
  Topic,
} from '#shared/heroes/character/choices';
import type { CompleteHero } from '#shared/heroes/character/complete';
import type { Term } from '#shared/heroes/character/terms';
import type { ChoiceEffect } from '#shared/heroes/srd/effects';
import { IMPROVEMENT } from '#shared/heroes/srd/improvements';
import { ok, refuse, type Result } from '#shared/result';
import type { Asked, Career } from './career';
import { itemOf } from './entries';
import { bundleOf, idsOffered, objectionTo, termOf } from './options';
import { objectionToPreparing, spellsToPrepare } from './spellOptions';
import { careerOf } from './walk';

export function choicesOf(hero: CompleteHero): Choice[] {
  const career = careerOf(hero);
  return career.questions.map((asked) => choiceOf(asked, career));
}

export function optionsOf(
  hero: CompleteHero,
  level: number,
  key: string,
): Result<ChoiceWithOptions> {
  const career = careerOf(hero);
  const asked = findQuestion(career, level, key);
  return asked ? ok(withOptions(asked, career)) : refuse('heroes.badChoice', {});
}

export function preparableSpells(hero: CompleteHero): ChoiceOption[] {
  const career = careerOf(hero);
  return spellsToPrepare(career).map((spell) => ({
    term: spell.term,
    objection: objectionToPreparing(spell, career),
  }));
}

export function findQuestion(career: Career, level: number, key: string): Asked | undefined {
  return career.questions.find((asked) => asked.level === level && asked.key === key);
}

export function pickedTerms(asked: Asked, career: Career): Term[] {
  return asked.picks.flatMap((id) => termOf(asked, id, career) ?? []);
}

export function choiceOf(asked: Asked, career: Career): Choice {
  const { level, key, source, count, effect } = asked;
  const picked = pickedTerms(asked, career);
  const repeats = effect.topic === 'ability' || undefined;
  return { level, key, topic: topicOf(effect), source, count, repeats, picked };
}

export function withOptions(asked: Asked, career: Career): ChoiceWithOptions {
  const ids = new Set([...idsOffered(asked, career), ...asked.picks]);
  const options = [...ids].flatMap((id): ChoiceOption[] => {
    const term = termOf(asked, id, career);
    if (!term) return [];
    const items = bundleOf(asked.effect, id).flatMap(([part, count]) => {
      const item = itemOf(career.hero.character, part);
      return item ? [{ term: item.term, count }] : [];
    });
    const objection = objectionTo(asked, id, career);
    return [{ term, items: items.length > 0 ? items : undefined, objection }];
  });
  return { ...choiceOf(asked, career), options };
}

function topicOf(effect: ChoiceEffect): Topic {
  if (effect === IMPROVEMENT) return 'improvement';
  if (effect.topic !== 'spell') return effect.topic;
  if (effect.as === 'spellbook') return 'spellbook';
  return effect.spellLevel === 0 ? 'cantrip' : 'spell';
}
