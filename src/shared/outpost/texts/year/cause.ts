import { shorten } from '../../../texts/shorten';
import type { Wording } from '../../../texts/wording';
import type { OutpostRefusals } from '../../refusals';
import type { Cause } from '../../year/refusals';

/** Words a refusal that another one holds. */
export function wordCause(wording: Wording<OutpostRefusals>, { code, details }: Cause): string {
  const figures = 'text' in details ? { ...details, text: shorten(String(details.text)) } : details;
  return wording[code as keyof OutpostRefusals](figures as never);
}
