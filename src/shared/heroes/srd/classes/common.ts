// What several classes have in common, and shorthands that keep their tables readable.
import type { ClassId } from '../../classes';
import type { Bundle, ChoiceEffect, Effect, Feature, Steps } from '../effects';
import type { ItemGroup } from '../equipment';

export const USUAL_IMPROVEMENTS = [4, 8, 12, 16, 19];

export const SUBCLASS: Effect = { kind: 'choice', topic: 'subclass', count: 1 };
export const EXTRA_ATTACK: Effect = { kind: 'attacks', count: 2 };
export const ONCE_A_SHORT_REST: Effect = { kind: 'resource', uses: 1, rest: 'short' };
export const ONCE_A_LONG_REST: Effect = { kind: 'resource', uses: 1, rest: 'long' };

export const LIGHT_CROSSBOW: Bundle = { 'crossbow-light': 1, 'crossbow-bolt': 20 };

/** One line of starting equipment: any of the bundles, or any one item of the groups. */
export function either(
  key: string,
  ...offers: (Bundle | ItemGroup)[]
): ChoiceEffect & { topic: 'equipment' } {
  return {
    kind: 'choice',
    topic: 'equipment',
    key,
    count: 1,
    bundles: offers.filter((offer) => typeof offer !== 'string'),
    groups: offers.filter((offer) => typeof offer === 'string'),
  };
}

/** One of a group's options. The quick build draws among those `advised`, or among all. */
export function oneOf(
  group: string,
  advised?: readonly string[],
): ChoiceEffect & { topic: 'feature' } {
  return { kind: 'choice', topic: 'feature', group, count: 1, advised };
}

export function cantrips(from: ClassId, count: Steps<number>): Effect {
  return {
    kind: 'choice',
    topic: 'spell',
    key: 'cantrips',
    from,
    spellLevel: 0,
    as: 'known',
    count,
  };
}

/** So many spells known at the first of the levels, and one more at each of the `later` ones. */
export function spellsKnown(from: ClassId, first: Steps<number>, later: readonly number[]): Effect {
  const count = { ...first, ...Object.fromEntries(later.map((level) => [level, 1])) };
  return {
    kind: 'choice',
    topic: 'spell',
    key: 'spells',
    from,
    as: 'known',
    count,
    tradable: true,
  };
}

const STYLES = {
  archery: [{ kind: 'bonus', to: 'toHit', amount: 2, when: 'rangedWeapon' }],
  defense: [{ kind: 'bonus', to: 'armorClass', amount: 1, when: 'armored' }],
  dueling: [{ kind: 'bonus', to: 'damage', amount: 2, when: 'loneMeleeWeapon' }],
  'great-weapon-fighting': [{ kind: 'perk', perk: 'rerollLowDamage' }],
  protection: [],
  'two-weapon-fighting': [{ kind: 'perk', perk: 'offHandModifier' }],
} satisfies Record<string, Effect[]>;

export function fightingStyle(group: string, style: keyof typeof STYLES): Feature {
  return { group, style, effects: STYLES[style] };
}
