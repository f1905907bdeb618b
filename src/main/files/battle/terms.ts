// What a battle is fought by, as a log and the autosave both store it.
import * as z from 'zod';
import { commandSchema } from '#shared/battle/contract';
import { checkEdits } from '#shared/battle/edits';
import { FIGURE_IDS, type Edits, type Setup } from '#shared/battle/figures';
import type { Result } from '#shared/result';
import { checkSeed } from '#shared/seed';
import { badField, mapOf } from '../fields';

export const termsSchema = z.object({
  seed: z.string(),
  rules: mapOf(z.enum(FIGURE_IDS), z.number(), FIGURE_IDS.length).optional(),
  command: commandSchema.optional(),
});

export function rulesOf({ edits }: Setup): Edits | undefined {
  return Object.keys(edits).length > 0 ? edits : undefined;
}

export function checkTerms({ seed, rules }: z.infer<typeof termsSchema>): Result<Edits> {
  if (!checkSeed(seed).ok) return badField(['seed'], seed, { kind: 'invalid' });
  return checkEdits(rules ?? {});
}
