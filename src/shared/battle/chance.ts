import type { Side } from './races';

/** A side's chance in whole percent. Only the light's is rounded, so the two add up to 100. */
export function percentOf(lightChance: number, side: Side): number {
  const light = Math.round(lightChance * 100);
  return side === 'light' ? light : 100 - light;
}
