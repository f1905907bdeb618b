import type { Ability, ByAbility } from '#shared/heroes/abilities';
import type { SeededMethod, Throw } from '#shared/heroes/hero';
import { freshSeed } from '#shared/seed';
import { throwAbilities } from './dice';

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

  /** With no throws given, rolls its own. */
  constructor(
    throws = throwAbilities(freshSeed(), '4d6'),
    { bonuses, baseHitpoints = 10 }: Traits = {},
  ) {
    const score = (ability: Ability): number => throws[ability].base + (bonuses?.[ability] ?? 0);
    this.throws = throws;
    this.strength = score('strength');
    this.dexterity = score('dexterity');
    this.constitution = score('constitution');
    this.intelligence = score('intelligence');
    this.wisdom = score('wisdom');
    this.charisma = score('charisma');
    this.hitpoints = baseHitpoints + this.modifier(this.constitution);
  }

  /** Another character. This one keeps its scores. */
  generate(seed = freshSeed(), method: SeededMethod = '4d6'): DndCharacter {
    return new DndCharacter(throwAbilities(seed, method));
  }

  modifier(score: number): number {
    return Math.floor((score - 10) / 2);
  }
}
