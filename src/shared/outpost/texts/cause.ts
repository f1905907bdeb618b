import { shorten } from '../../texts/shorten';
import type { Wording } from '../../texts/wording';
import type { OutpostRefusals } from '../refusals';
import type { Cause } from '../year/refusals';

/**
 * Words why a line of a file is refused.
 * @param unknown for a line that is no command, whose own sentence is meant for the terminal
 */
export function wordCause(
  wording: Partial<Wording<OutpostRefusals>>,
  { code, details }: Cause,
  unknown: string,
): string {
  if (code === 'outpost.unknownCommand') return unknown;
  const figures = 'text' in details ? { ...details, text: shorten(String(details.text)) } : details;
  return (wording[code as keyof OutpostRefusals] as (figures: unknown) => string)(figures);
}
