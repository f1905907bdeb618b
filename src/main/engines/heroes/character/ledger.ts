// What every part of the sheet is reckoned from, and the one place where a figure is made.
import { byAbility, type Ability, type ByAbility } from '#shared/heroes/abilities';
import type { Character, FigureId } from '#shared/heroes/character/model';
import type { Figure, Part, Pool } from '#shared/heroes/character/sheet';
import type { Rule, Term } from '#shared/heroes/character/terms';
import type { Amount, Circumstance, Effect, Perk } from '#shared/heroes/srd/effects';
import { BASE_DIFFICULTY, PROFICIENCY_BONUS } from '#shared/heroes/srd/levels';
import type { Rest } from '#shared/heroes/srd/words';
import { sum } from '#shared/lists';
import type { Career } from './career';
import { itemOf, ownTerm, type Item } from './entries';
import { modifierOf, stepAt } from './steps';

type BonusTarget = Extract<Effect, { kind: 'bonus' }>['to'];

export function rulePart(id: Rule, value: number): Part {
  return { from: { kind: 'rule', id }, value };
}

export function totalOf(parts: readonly Part[]): number {
  return sum(parts.map(({ value }) => value));
}

export class Ledger {
  readonly character: Character;
  readonly level: number;
  /** The overrides that some figure has used. */
  readonly overridden = new Set<FigureId>();
  readonly scores: ByAbility<Figure>;
  readonly proficiency: Figure;
  readonly armor: Item | undefined;
  readonly shield: Item | undefined;

  constructor(readonly career: Career) {
    this.character = career.hero.character;
    this.level = career.level;
    this.scores = byAbility((ability) =>
      this.figure(`score.${ability}`, this.#scoreParts(ability)),
    );
    const bonus = stepAt(PROFICIENCY_BONUS, this.level) ?? 0;
    this.proficiency = this.figure('proficiencyBonus', [rulePart('level', bonus)]);
    this.armor = itemOf(this.character, this.character.worn.armor);
    this.shield = itemOf(this.character, this.character.worn.shield);
  }

  /** Adds what the player's own features give, and lets an override have the last word. */
  figure(id: FigureId, fromRules: readonly Part[]): Figure {
    const parts = fromRules.filter(({ from, value }) => value !== 0 || from.kind === 'ability');
    for (const own of this.character.ownFeatures ?? []) {
      for (const { figure, amount } of own.bonuses ?? []) {
        if (figure === id) parts.push({ from: ownTerm(own), value: amount });
      }
    }
    const override = this.character.overrides?.[id];
    if (override === undefined) return { id, value: totalOf(parts), parts };
    this.overridden.add(id);
    return { id, value: override, parts, overridden: true };
  }

  pool(id: string, max: Figure, rest: Rest): Pool {
    const spent = this.character.play?.spent?.[id] ?? 0;
    return { id, max, left: Math.max(max.value - spent, 0), rest };
  }

  modifier(ability: Ability): number {
    return modifierOf(this.scores[ability].value);
  }

  abilityPart(ability: Ability): Part {
    return { from: { kind: 'ability', id: ability }, value: this.modifier(ability) };
  }

  /** The modifier, and the proficiency bonus if it applies. */
  testParts(ability: Ability, proficient: boolean): Part[] {
    const bonus = proficient ? this.proficiency.value : 0;
    return [this.abilityPart(ability), rulePart('proficiency', bonus)];
  }

  difficultyParts(ability: Ability): Part[] {
    return [rulePart('base', BASE_DIFFICULTY), ...this.testParts(ability, true)];
  }

  amount(amount: Amount): number {
    if (typeof amount === 'number') return amount;
    const { steps = {}, perLevel = 0, modifier, plus = 0, min = -Infinity } = amount;
    const ofLevel = (stepAt(steps, this.level) ?? 0) + Math.ceil(perLevel * this.level);
    return Math.max(ofLevel + (modifier ? this.modifier(modifier) : 0) + plus, min);
  }

  /** `weapon` is what is true of the weapon in question, if there is one. */
  bonuses(to: BonusTarget, weapon?: Circumstance): Part[] {
    return this.career
      .grants('bonus')
      .filter(({ effect }) => effect.to === to && this.holds(effect.when, weapon))
      .map(({ effect, source }) => ({ from: source, value: this.amount(effect.amount) }));
  }

  holds(circumstance: Circumstance | undefined, weapon?: Circumstance): boolean {
    switch (circumstance) {
      case undefined:
        return true;
      case 'armored':
        return !!this.armor;
      case 'noHeavyArmor':
        return this.armor?.armor?.kind !== 'heavy';
      case 'noArmorOrShield':
        return !this.armor && !this.shield;
      case 'rangedWeapon':
      case 'loneMeleeWeapon':
        return circumstance === weapon;
    }
  }

  hasPerk(perk: Perk): boolean {
    return this.career.grants('perk').some(({ effect }) => effect.perk === perk);
  }

  /** Armour that the hero is not trained in hampers every roll of Strength or Dexterity. */
  hindranceTo(ability: Ability): Term | undefined {
    if (ability !== 'strength' && ability !== 'dexterity') return undefined;
    return [this.armor, this.shield].find((item) => item && !this.career.isTrainedIn(item))?.term;
  }

  #scoreParts(ability: Ability): Part[] {
    const { roll, race } = this.career.hero;
    const parts = [
      rulePart('base', roll.throws[ability].base),
      { from: { kind: 'race', id: race } as const, value: this.career.racialBonus(ability) },
    ];
    for (const { effect, source } of this.career.grants('score')) {
      if (effect.ability !== ability) continue;
      const value = Math.max(Math.min(effect.amount, effect.max - totalOf(parts)), 0);
      const earlier = parts.find(({ from }) => from.id === source.id);
      if (earlier) earlier.value += value;
      else parts.push({ from: source, value });
    }
    return parts;
  }
}
