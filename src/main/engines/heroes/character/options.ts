// What a question offers, and what the rules have against an answer.
import { ABILITIES, SKILLS, type Ability } from '#shared/heroes/abilities';
import type { Objection } from '#shared/heroes/character/choices';
import type { Term } from '#shared/heroes/character/terms';
import { DAMAGE_TYPES } from '#shared/heroes/srd/damageTypes';
import type { ChoiceEffect } from '#shared/heroes/srd/effects';
import { ITEM_GROUPS, TOOLS, type ItemGroup } from '#shared/heroes/srd/equipment/index';
import { CLASS_RULES, FEATURE_IDS, FEATURES, type FeatureId } from '#shared/heroes/srd/features';
import { LANGUAGES } from '#shared/heroes/srd/languages';
import { MAX_SCORE } from '#shared/heroes/srd/levels';
import type { Asked, Career, Holding } from './career';
import { itemOf, rowOf, spellOf } from './entries';
import { objectionToSpell, spellsOffered } from './spellOptions';

const TERM_KINDS = {
  subclass: 'subclass',
  ability: 'ability',
  skill: 'skill',
  language: 'language',
  enemy: 'enemy',
  terrain: 'terrain',
  resistance: 'damageType',
} as const;

export function idsOffered(asked: Asked, career: Career): readonly string[] {
  const { effect } = asked;
  switch (effect.topic) {
    case 'subclass':
      return CLASS_RULES[career.hero.class].subclasses;
    case 'feature':
      return FEATURE_IDS.filter((id) => FEATURES[id].group === effect.group);
    case 'ability':
      return ABILITIES;
    case 'skill':
      return SKILLS;
    case 'expertise':
      return [...SKILLS, ...(effect.tools ?? [])];
    case 'language':
      return LANGUAGES;
    case 'tool':
      return effect.tools ?? (effect.groups ? itemsIn(effect.groups) : Object.keys(TOOLS));
    case 'enemy':
    case 'terrain':
      return effect.from;
    case 'resistance':
      return DAMAGE_TYPES;
    case 'equipment': {
      const firsts = (effect.bundles ?? []).flatMap((bundle) => Object.keys(bundle).slice(0, 1));
      return [...new Set([...firsts, ...itemsIn(effect.groups ?? [])])];
    }
    case 'spell':
      return spellsOffered(asked, effect, career);
  }
}

function itemsIn(groups: readonly ItemGroup[]): string[] {
  return groups.flatMap((group): string[] => ITEM_GROUPS[group]);
}

/** Nothing, if the id is no answer to the question. Any spell or item is one, offered or not. */
export function termOf(asked: Asked, id: string, career: Career): Term | undefined {
  const { effect } = asked;
  const { character } = career.hero;
  if (effect.topic === 'spell') return spellOf(character, id)?.term;
  if (effect.topic === 'equipment' || effect.topic === 'tool') return itemOf(character, id)?.term;
  if (effect.topic === 'feature') {
    const isOption = rowOf(FEATURES, id)?.group === effect.group;
    return isOption ? { kind: 'feature', id: id as FeatureId } : undefined;
  }
  if (!idsOffered(asked, career).includes(id)) return undefined;
  if (effect.topic !== 'expertise') return { kind: TERM_KINDS[effect.topic], id } as Term;
  return itemOf(character, id)?.term ?? ({ kind: 'skill', id } as Term);
}

/** What a choice of equipment comes with, and how many of each. */
export function bundleOf(effect: ChoiceEffect, id: string): [id: string, count: number][] {
  if (effect.topic !== 'equipment') return [];
  const bundle = effect.bundles?.find((offer) => Object.keys(offer)[0] === id);
  return bundle ? Object.entries(bundle) : [[id, effect.each ?? 1]];
}

export function objectionTo(asked: Asked, id: string, career: Career): Objection | undefined {
  const { effect } = asked;
  const heldElsewhere = (holding: Holding): Objection | undefined => {
    const times = career.held(holding).filter((held) => held === id).length;
    return times > (asked.picks.includes(id) ? 1 : 0) ? { kind: 'held' } : undefined;
  };
  switch (effect.topic) {
    case 'subclass':
    case 'resistance':
      return undefined;
    case 'feature':
      return heldElsewhere('feature') ?? unmetNeed(asked, id as FeatureId, career);
    case 'ability': {
      const score = career.improvedScore(id as Ability, asked.level);
      const raised = asked.picks.includes(id) ? score : score + 1;
      // A hero with nothing left to raise bends no rule by letting the points go.
      const hasRoom = ABILITIES.some(
        (other) => career.improvedScore(other, asked.level) < MAX_SCORE,
      );
      return raised > MAX_SCORE && hasRoom ? { kind: 'atMaximum' } : undefined;
    }
    case 'skill':
    case 'language':
    case 'tool':
      return heldElsewhere(`${effect.topic}s`);
    case 'enemy':
    case 'terrain':
      return heldElsewhere(effect.topic);
    case 'expertise': {
      const isTrained = career.has('skills', id) || career.has('tools', id);
      return isTrained ? heldElsewhere('expertise') : { kind: 'untrained' };
    }
    case 'equipment': {
      const item = itemOf(career.hero.character, id);
      return !item || career.isTrainedIn(item) ? undefined : { kind: 'untrained' };
    }
    case 'spell': {
      const held = effect.from === 'spellbook' ? undefined : heldElsewhere('spell');
      return held ?? objectionToSpell(asked, effect, id, career);
    }
  }
}

function unmetNeed(asked: Asked, id: FeatureId, career: Career): Objection | undefined {
  const { level = 1, needs = {} } = FEATURES[id];
  const { feature, spell, score } = needs;
  if (level > (asked.effect.tradable ? career.level : asked.level)) return { kind: 'level', level };
  if (feature && !career.has('feature', feature)) {
    return { kind: 'needs', term: { kind: 'feature', id: feature as FeatureId } };
  }
  if (spell && !career.has('spell', spell)) {
    return { kind: 'needs', term: { kind: 'spell', id: spell } };
  }
  if (score && career.improvedScore(score[0], asked.level) < score[1]) {
    return { kind: 'needs', term: { kind: 'ability', id: score[0] }, score: score[1] };
  }
  return undefined;
}
