import type { SpellcastingEffect, Steps } from '#shared/heroes/srd/effects';
import { PACT_SLOTS, SLOTS } from '#shared/heroes/srd/levels';

/** The value of the last step that a level has reached. */
export function stepAt<Value>(steps: Steps<Value>, level: number): Value | undefined {
  for (let step = level; step > 0; step--) if (step in steps) return steps[step];
  return undefined;
}

/** From the first spell level to the highest that has any. */
export function slotsAt(casting: SpellcastingEffect | undefined, level: number): readonly number[] {
  if (!casting) return [];
  const table = casting.slots === 'pact' ? PACT_SLOTS : SLOTS;
  return stepAt(table, casting.slots === 'half' ? Math.ceil(level / 2) : level) ?? [];
}

export function modifierOf(score: number): number {
  return Math.floor((score - 10) / 2);
}
