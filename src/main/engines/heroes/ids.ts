import type { HeroId } from '#shared/heroes/hero';
import { Random } from '../random';

const HALF_LENGTH = 5;
const HALVES = 36 ** HALF_LENGTH;

/** Ten letters and digits. They are drawn from a seed, so that its heroes are the same every time. */
export function drawId(seed: string): HeroId {
  const random = new Random(seed, 'id');
  const half = (): string => random.below(HALVES).toString(36).padStart(HALF_LENGTH, '0');
  return half() + half();
}

/** Takes `wanted` or, if another hero has it, an id that is still free. */
export function claimId(wanted: HeroId, taken: Set<HeroId>): HeroId {
  let id = wanted;
  while (taken.has(id)) id = drawId(`${id}/${taken.size}`);
  taken.add(id);
  return id;
}
