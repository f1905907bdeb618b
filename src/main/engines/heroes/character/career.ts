// All that a character has gained and been asked, level by level. `walk.ts` fills it in.
import type { Ability } from '#shared/heroes/abilities';
import type { CompleteHero } from '#shared/heroes/character/complete';
import type { Term } from '#shared/heroes/character/terms';
import { RACES } from '#shared/heroes/races';
import type {
  ChoiceEffect,
  Effect,
  SpellcastingEffect,
  Training,
} from '#shared/heroes/srd/effects';
import type { FeatureId } from '#shared/heroes/srd/features';
import type { SubclassId } from '#shared/heroes/srd/words';
import type { Item } from './entries';

/** Where something came from. */
export interface Origin {
  level: number;
  /** The feature that gave it, or else the same as `root`. */
  source: Term;
  /** The race, class, subclass or background behind it. */
  root: Term;
}

export type Grant<Kind extends Effect['kind'] = Effect['kind']> = Origin & {
  effect: Extract<Effect, { kind: Kind }> | (Effect & { kind: Kind });
};

export interface Gained extends Origin {
  id: FeatureId;
}

export interface Asked extends Origin {
  key: string;
  effect: ChoiceEffect;
  count: number;
  picks: string[];
}

/** The kinds of thing that there is no point in having twice. */
export type Holding = keyof Training | 'expertise' | 'feature' | 'spell' | 'enemy' | 'terrain';

export class Career {
  level = 0;
  subclass?: SubclassId;
  readonly features: Gained[] = [];
  readonly questions: Asked[] = [];
  readonly #grants = new Map<Effect['kind'], Grant[]>();
  readonly #held = new Map<Holding, string[]>();

  constructor(readonly hero: CompleteHero) {}

  get casting(): SpellcastingEffect | undefined {
    return this.grants('spellcasting')[0]?.effect;
  }

  grants<Kind extends Effect['kind']>(kind: Kind): readonly Grant<Kind>[] {
    return (this.#grants.get(kind) ?? []) as Grant<Kind>[];
  }

  grant(grant: Grant): void {
    append(this.#grants, grant.effect.kind, grant);
  }

  /** Takes back what a feature gave of one kind. */
  revoke(kind: Effect['kind'], feature: string): void {
    const kept = this.#grants.get(kind)?.filter(({ source }) => source.id !== feature);
    if (kept) this.#grants.set(kind, kept);
  }

  /** What came from two sources is here twice. */
  held(holding: Holding): readonly string[] {
    return this.#held.get(holding) ?? [];
  }

  hold(holding: Holding, id: string): void {
    append(this.#held, holding, id);
  }

  has(holding: Holding, id: string): boolean {
    return this.held(holding).includes(id);
  }

  /** True of anything that is neither a weapon nor armour. */
  isTrainedIn({ term, weapon, armor }: Item): boolean {
    if (armor) return this.has('armor', armor.kind);
    return !weapon || this.has('weapons', weapon.category) || this.has('weapons', term.id);
  }

  racialBonus(ability: Ability): number {
    const { race, choices } = this.hero;
    return (RACES[race].bonuses[ability] ?? 0) + (choices.bonuses?.includes(ability) ? 1 : 0);
  }

  /** With every improvement that was picked up to a level, even beyond the maximum. */
  improvedScore(ability: Ability, level = this.level): number {
    let score = this.hero.roll.throws[ability].base + this.racialBonus(ability);
    for (const asked of this.questions) {
      if (asked.effect.topic !== 'ability' || asked.level > level) continue;
      score += asked.picks.filter((pick) => pick === ability).length;
    }
    return score;
  }
}

function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}
