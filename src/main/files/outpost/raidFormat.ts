import * as z from 'zod';
import { resume, type Match } from '#engines/outpost/index';
import { MAX_STEPS } from '#shared/outpost/raid/board';
import { ENDINGS } from '#shared/outpost/raid/events';
import { lineOf, parseStep } from '#shared/outpost/raid/notation';
import type { StepRefusal } from '#shared/outpost/raid/refusals';
import { SET_RAID_IDS, type SetRaidId } from '#shared/outpost/raid/setRaids';
import type { Step } from '#shared/outpost/raid/setup';
import { ok, refuse, type Result } from '#shared/result';
import { checkFields, listOf } from '../fields';
import type { FileFormat } from '../format';
import { raidSetupSchema } from './raidSchema';

/** A raid that stands outside a year, finished or not. */
export interface SavedRaid {
  match: Match;
  setRaid?: SetRaidId;
  isHelped?: boolean;
}

const schema = z.object({
  kind: z.literal('raid'),
  setRaid: z.enum(SET_RAID_IDS).optional(),
  isHelped: z.boolean().optional(),
  setup: raidSetupSchema,
  steps: listOf(z.string(), MAX_STEPS),
  ending: z.enum(ENDINGS).optional(),
});

/** It holds the steps and no results: they are played again, and each is checked. */
export const raidFormat: FileFormat<SavedRaid> = {
  game: 'outpost',
  kind: 'raid',
  version: 1,
  encode,
  decode,
};

function encode({ match: { setup, steps, raid }, setRaid, isHelped }: SavedRaid): object {
  return { kind: 'raid', setRaid, isHelped, setup, steps: steps.map(lineOf), ending: raid.ending };
}

function decode(json: unknown): Result<SavedRaid> {
  if ((json as { kind?: unknown }).kind === 'year') return refuse('outpost.notARaid', {});
  const fields = checkFields(schema, json);
  if (!fields.ok) return fields;
  const { setup, setRaid, isHelped, ending: found } = fields.value;
  const steps = parseSteps(fields.value.steps);
  const match = steps.ok ? resume({ setup, steps: steps.value }) : steps;
  if (!match.ok) return match;
  const expected = match.value.raid.ending;
  if (found && found !== expected) return refuse('outpost.wrongEnding', { found, expected });
  return ok({ match: match.value, setRaid, isHelped });
}

function parseSteps(lines: string[]): Result<Step[]> {
  const steps = [];
  for (const [index, text] of lines.entries()) {
    const step = parseStep(text);
    if (!step.ok) {
      return refuse('outpost.wrongStep', {
        step: index + 1,
        text,
        why: step.refusal as StepRefusal,
      });
    }
    steps.push(step.value);
  }
  return ok(steps);
}
