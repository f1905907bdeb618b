/**
 * Picks by a seed: the same seed and topic always give the same option. Topics do not affect each
 * other, so a new one changes no existing look.
 */
export function pickerFor(seed: string): <T>(topic: string, options: readonly T[]) => T {
  return <T>(topic: string, options: readonly T[]) =>
    options[hash(`${seed}/${topic}`) % options.length] as T;
}

function hash(text: string): number {
  let value = 0;
  for (let index = 0; index < text.length; index++) {
    value = Math.imul(value ^ text.charCodeAt(index), 0x9e3779b1);
    value ^= value >>> 15;
  }
  return value >>> 0;
}
