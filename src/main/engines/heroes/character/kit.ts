// The starting equipment, which is handed out once and is then the player's.
import { MAX_COUNT } from '#shared/heroes/character/limits';
import type { Character } from '#shared/heroes/character/model';
import { sum } from '#shared/lists';
import type { Career } from './career';
import { bundleOf } from './options';
import { countOf, withCount } from './possessions';

export interface Kit {
  items: ReadonlyMap<string, number>;
  gold: number;
}

export const NO_KIT: Kit = { items: new Map(), gold: 0 };

export function kitOf(career: Career): Kit {
  const fixed = career.grants('equipment').map(({ effect }) => effect);
  const pieces = [
    ...career.questions.flatMap(({ effect, picks }) => picks.flatMap((id) => bundleOf(effect, id))),
    ...fixed.flatMap(({ items }) => Object.entries(items)),
  ];
  const items = new Map<string, number>();
  for (const [id, count] of pieces) items.set(id, (items.get(id) ?? 0) + count);
  return { items, gold: sum(fixed.map(({ gold = 0 }) => gold)) };
}

/** Takes back what only the old kit had, as far as the hero still has it, and adds what is new. */
export function exchanged(character: Character, old: Kit, kit: Kit): Character {
  const within = (count: number): number => Math.min(Math.max(count, 0), MAX_COUNT);
  let changed = character;
  for (const id of new Set([...old.items.keys(), ...kit.items.keys()])) {
    const more = (kit.items.get(id) ?? 0) - (old.items.get(id) ?? 0);
    if (more !== 0) changed = withCount(changed, id, within(countOf(changed, id) + more));
  }
  if (kit.gold === old.gold) return changed;
  const gp = within((character.coins.gp ?? 0) + kit.gold - old.gold);
  return { ...changed, coins: { ...character.coins, gp } };
}
