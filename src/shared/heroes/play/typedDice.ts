import { MAX_FIGURE } from '../character/limits';

/** Reads `2d6+3`, `d20` or «8к6 − 1». The Russian layout's «в» is on the key of `d`. */
export function readDice(typed: string): { dice: string; bonus: number } | undefined {
  const text = typed.trim().replace('−', '-');
  const found = /^(\d{1,2})?\s*[dкдв]\s*(\d{1,3})(?:\s*([+-])\s*(\d+))?$/i.exec(text);
  if (!found) return undefined;
  const [, count = '1', sides = '', sign = '+', bonus = '0'] = found;
  const isSound = +count >= 1 && +sides >= 2 && +sides <= 100 && +bonus <= MAX_FIGURE;
  return isSound ? { dice: `${+count}d${+sides}`, bonus: Number(sign + bonus) } : undefined;
}
