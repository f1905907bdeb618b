import { clamp } from '#shared/clamp';
import type { Spot } from './sprite';

export const FULL_TURN = 2 * Math.PI;

/** How far `value` is from `start` to `end`, kept between 0 and 1. */
export function within(value: number, start: number, end: number): number {
  return clamp((value - start) / (end - start), 0, 1);
}

export const easeOut = (share: number): number => 1 - (1 - share) ** 3;
export const easeBoth = (share: number): number => share * share * (3 - 2 * share);
/** Up from 0 to 1, and down again. */
export const hump = (share: number): number => 4 * share * (1 - share);
/** From 0 to 1, overshooting on the way. */
export const pop = (share: number): number => 1 + 3 * (share - 1) ** 3 + 2 * (share - 1) ** 2;

/** The point at `share` of the way, on an arc that rises `lift` above the straight line. */
export function along(from: Spot, to: Spot, share: number, lift = 0): Spot {
  return {
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share - lift * hump(share),
  };
}

/** The direction of that arc there. */
export function heading(from: Spot, to: Spot, share: number, lift = 0): number {
  return Math.atan2(to.y - from.y - lift * 4 * (1 - 2 * share), to.x - from.x);
}

export function shifted({ x, y }: Spot, right: number, down: number): Spot {
  return { x: x + right, y: y + down };
}

/** A number from 0 up to 1 that looks random, and is always the same for the same two. */
export function noise(first: number, second = 0): number {
  const wave = Math.sin(first * 127.1 + second * 311.7 + 1) * 43758.5453;
  return wave - Math.floor(wave);
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
