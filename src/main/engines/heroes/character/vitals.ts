import { DEATH_SAVES, MAX_EXHAUSTION } from '#shared/heroes/character/limits';
import type { Character } from '#shared/heroes/character/model';
import type { SpellLine, Vitals } from '#shared/heroes/character/sheet';

/** How a character stands now, from what it has lost and spent. */
export function vitalsOf(character: Character, most: number, spells: SpellLine[]): Vitals {
  const { play = {}, levels } = character;
  const { damage = 0, successes = 0, failures = 0, exhaustion = 0, hitDiceSpent = 0 } = play;
  const hitPoints = Math.max(most - damage, 0);
  const isDead = failures >= DEATH_SAVES || exhaustion >= MAX_EXHAUSTION;
  const whenDown = successes >= DEATH_SAVES ? 'stable' : 'dying';
  const whenAlive = hitPoints > 0 ? 'up' : whenDown;
  return {
    hitPoints,
    temporary: play.temporary ?? 0,
    status: isDead ? 'dead' : whenAlive,
    successes,
    failures,
    hitDiceLeft: Math.max(levels.length - hitDiceSpent, 0),
    conditions: play.conditions ?? [],
    exhaustion,
    inspiration: play.inspiration ?? false,
    concentration: spells.find(({ term }) => term.id === play.concentration)?.term,
  };
}
