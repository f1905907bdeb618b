import { flat, oval, sparkle, type Shape } from '../shapes';
import { WHITE } from './palette';

/** The streak behind a swung weapon, which points up from the origin. */
export function smear(length: number, strength: number): Shape[] {
  const tail = `${-length * strength},${-length * 0.72}`;
  const d = `M0,${-length - 4}Q${-length * 0.55},${-length - 4} ${tail}Q${-length * 0.35},${-length * 0.8} 0,${-length * 0.4}Z`;
  return [flat(d, '#ffffffb0')];
}

/** The light of a spell, about the origin. */
export function glow(colour: string): Shape[] {
  return [
    flat(oval(0, 0, 20), `${colour}40`),
    flat(oval(0, 0, 13), `${colour}90`),
    flat(sparkle(0, 0, 19), WHITE),
  ];
}
