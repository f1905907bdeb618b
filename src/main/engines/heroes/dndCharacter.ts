import { byAbility, type Ability, type ByAbility } from '#shared/heroes/abilities';
import type { SeededMethod, Throw } from '#shared/heroes/hero';
import { Random } from '../random';
import { throwDice } from './dice';

/** What a race and a class change. The specification's hero has neither. */
interface Traits {
  bonuses?: Partial<ByAbility<number>>;
  baseHitpoints?: number;
}

/** The specification's class: six scores, rolled once, and the hit points that follow. */
export class DndCharacter {
  readonly throws: ByAbility<Throw>;
  readonly strength: number;
  readonly dexterity: number;
  readonly constitution: number;
  readonly intelligence: number;
  readonly wisdom: number;
  readonly charisma: number;
  readonly hitpoints: number;

  constructor(throws: ByAbility<Throw>, { bonuses, baseHitpoints = 10 }: Traits = {}) {
    const score = (ability: Ability): number => throws[ability].base + (bonuses?.[ability] ?? 0);
    this.throws = throws;
    this.strength = score('strength');
    this.dexterity = score('dexterity');
    this.constitution = score('constitution');
    this.intelligence = score('intelligence');
    this.wisdom = score('wisdom');
    this.charisma = score('charisma');
    this.hitpoints = baseHitpoints + DndCharacter.modifier(this.constitution);
  }

  /** Throws the dice for each ability in order. */
  static generate(seed: string, method: SeededMethod = '4d6'): DndCharacter {
    const random = new Random(seed, 'abilities');
    return new DndCharacter(byAbility(() => throwDice(random, method)));
  }

  static modifier(score: number): number {
    return Math.floor((score - 10) / 2);
  }
}
