// Takes a character through its levels, gaining each level's features and putting its questions.
import { SKILL_ABILITIES, type Ability } from '#shared/heroes/abilities';
import type { CompleteHero } from '#shared/heroes/character/complete';
import type { Term } from '#shared/heroes/character/terms';
import { CLASS_IDS, CLASSES } from '#shared/heroes/classes';
import { BACKGROUND_RULES } from '#shared/heroes/srd/backgrounds';
import type { DamageType } from '#shared/heroes/srd/damageTypes';
import type { ChoiceEffect, Effect } from '#shared/heroes/srd/effects';
import { CLASS_RULES, FEATURES, type FeatureId } from '#shared/heroes/srd/features';
import { IMPROVEMENT, REPEATABLE } from '#shared/heroes/srd/improvements';
import { MAX_SCORE } from '#shared/heroes/srd/levels';
import { RACE_RULES } from '#shared/heroes/srd/traits';
import type { SubclassId } from '#shared/heroes/srd/words';
import { recordOf } from '#shared/lists';
import { optionsHeld } from '../choices';
import { Career, type Asked, type Origin } from './career';
import { termOf } from './options';

/** Gives the next pick of a question that is short of them, or nothing to leave it open. */
export type Advisor = (asked: Asked, career: Career) => string | undefined;

/** Within a level, a question comes after those whose answers it depends on. */
// prettier-ignore
const ORDER: readonly ChoiceEffect['topic'][] = [
  'subclass', 'feature', 'ability', 'skill', 'expertise', 'enemy', 'terrain', 'resistance',
  'language', 'tool', 'equipment', 'spell',
];

const TRAINING = ['armor', 'weapons', 'tools', 'skills', 'saves', 'languages'] as const;

/** For each class and level, the features that come without being chosen. */
const FEATURES_BY_LEVEL = recordOf(CLASS_IDS, (classId) => {
  const byLevel: FeatureId[][] = [];
  for (const [id, { level = 1, group }] of Object.entries(CLASS_RULES[classId].features)) {
    if (!group) (byLevel[level] ??= []).push(id as FeatureId);
  }
  return byLevel;
});

/** One hero is usually asked about several times in a row. */
let latest: Career | undefined;

/** Picks that answer no question, or are no answer to theirs, are passed over. */
export function careerOf(hero: CompleteHero, advisor?: Advisor): Career {
  if (advisor) return new Walk(hero, advisor).toTheEnd();
  if (latest?.hero !== hero) latest = new Walk(hero).toTheEnd();
  return latest;
}

class Walk {
  readonly #career: Career;
  readonly #rules;
  readonly #class: Term;
  readonly #waiting: Asked[] = [];

  constructor(
    private readonly hero: CompleteHero,
    private readonly advisor?: Advisor,
  ) {
    this.#career = new Career(hero);
    this.#rules = CLASS_RULES[hero.class];
    this.#class = { kind: 'class', id: hero.class };
  }

  toTheEnd(): Career {
    const career = this.#career;
    while (career.level < this.hero.character.levels.length) {
      career.level++;
      if (career.level === 1) this.#start();
      for (const grant of career.grants('choice')) this.#ask(grant.effect, grant);
      this.#gainFeaturesOf(undefined);
      if (career.subclass) this.#gainFeaturesOf(career.subclass);
      if (this.#rules.improvements.includes(career.level)) {
        const source: Term = { kind: 'feature', id: 'ability-score-improvement' };
        this.#apply([IMPROVEMENT], this.#class, source);
      }
      for (let asked; (asked = this.#nextQuestion());) this.#answer(asked);
    }
    return career;
  }

  #start(): void {
    const { race, background, class: classId } = this.hero;
    const raceTerm: Term = { kind: 'race', id: race };
    this.#apply(RACE_RULES[race].start, raceTerm);
    for (const id of RACE_RULES[race].traits) this.#gain(id, raceTerm);

    if (background) {
      const term: Term = { kind: 'background', id: background };
      this.#apply(BACKGROUND_RULES[background].start, term);
      for (const id of BACKGROUND_RULES[background].features) this.#gain(id, term);
    }

    const saves = CLASSES[classId].savingThrows;
    this.#apply([{ kind: 'training', saves }, ...this.#rules.start], this.#class);
    for (const option of optionsHeld(this.hero)) {
      if (option in SKILL_ABILITIES) this.#career.hold('skills', option);
    }
  }

  #gainFeaturesOf(subclass: SubclassId | undefined): void {
    const root: Term = subclass ? { kind: 'subclass', id: subclass } : this.#class;
    for (const id of FEATURES_BY_LEVEL[this.hero.class][this.#career.level] ?? []) {
      if (FEATURES[id].subclass === subclass) this.#gain(id, root);
    }
  }

  #gain(id: FeatureId, root: Term): void {
    const career = this.#career;
    const { effects = [], replaces } = FEATURES[id];
    const source: Term = { kind: 'feature', id };
    if (!REPEATABLE.includes(id)) {
      career.features.push({ id, level: career.level, source, root });
      career.hold('feature', id);
    }
    if (replaces) {
      // Spells add up from one version of a feature to the next. The rest starts afresh.
      for (const { kind } of effects) if (kind !== 'spells') career.revoke(kind, replaces);
    }
    this.#apply(effects, root, source);
  }

  #apply(effects: readonly Effect[], root: Term, source = root): void {
    const career = this.#career;
    const origin = { level: career.level, source, root };
    for (const effect of effects) {
      if (effect.kind === 'training') {
        for (const kind of TRAINING) for (const id of effect[kind] ?? []) career.hold(kind, id);
      } else if (effect.kind === 'choice' && typeof effect.count === 'number') {
        this.#ask(effect, origin);
      } else {
        // A choice that comes up at several levels is kept, to be asked again.
        if (effect.kind === 'choice') this.#ask(effect, origin);
        career.grant({ level: origin.level, source, root, effect });
      }
    }
  }

  #ask(effect: ChoiceEffect, { source, root }: Origin): void {
    const { level } = this.#career;
    const count = typeof effect.count === 'number' ? effect.count : effect.count[level];
    if (!count) return;
    const key = effect.key ?? source.id;
    this.#waiting.push({ level, source, root, key, effect, count, picks: [] });
  }

  #nextQuestion(): Asked | undefined {
    const rank = ({ effect }: Asked): number => ORDER.indexOf(effect.topic);
    return this.#waiting.sort((one, other) => rank(one) - rank(other)).shift();
  }

  #answer(asked: Asked): void {
    const career = this.#career;
    career.questions.push(asked);
    for (const id of this.hero.character.levels[asked.level - 1]?.picks?.[asked.key] ?? []) {
      const isRepeat = asked.picks.includes(id) && asked.effect.topic !== 'ability';
      if (!isRepeat && termOf(asked, id, career)) this.#pick(asked, id);
    }
    while (asked.picks.length < asked.count) {
      const id = this.advisor?.(asked, career);
      if (id === undefined) break;
      this.#pick(asked, id);
    }
  }

  #pick(asked: Asked, id: string): void {
    const career = this.#career;
    const { effect, root, source } = asked;
    asked.picks.push(id);
    switch (effect.topic) {
      case 'subclass':
        return this.#takeSubclass(id as SubclassId);
      case 'feature':
        if (career.has('feature', id)) return career.hold('feature', id);
        return this.#gain(id as FeatureId, root);
      case 'ability': {
        const ability = id as Ability;
        return this.#apply([{ kind: 'score', ability, amount: 1, max: MAX_SCORE }], root, source);
      }
      case 'resistance':
        return this.#apply([{ kind: 'resistance', to: id as DamageType }], root, source);
      case 'skill':
      case 'language':
      case 'tool':
        return career.hold(`${effect.topic}s`, id);
      case 'expertise':
      case 'enemy':
      case 'terrain':
        return career.hold(effect.topic, id);
      case 'spell':
        if (effect.from !== 'spellbook') career.hold('spell', id);
        return;
      case 'equipment':
        // It is handed out once, by `kit.ts`, and is the player's to keep or lose.
        return;
    }
  }

  #takeSubclass(id: SubclassId): void {
    this.#career.subclass = id;
    this.#apply(this.#rules.subclassEffects?.[id] ?? [], { kind: 'subclass', id });
    this.#gainFeaturesOf(id);
  }
}
