import * as z from 'zod';
import { Match } from '#engines/battle/index';
import { commandSchema, matchupSchema } from '#shared/battle/contract';
import { setupOf } from '#shared/battle/figures';
import { RUNG_IDS, type RungId } from '#shared/battle/ladder';
import { MAX_MOVES } from '#shared/battle/log';
import { ok, type Result } from '#shared/result';
import { checkFields, listOf } from '../fields';
import type { FileFormat } from '../format';
import { checkTerms, rulesOf, termsSchema } from './terms';

/** A commanded battle whose log has not been kept yet. */
export interface UnderWay {
  match: Match;
  rung?: RungId;
}

const schema = termsSchema.extend({
  ...matchupSchema.shape,
  command: commandSchema,
  rung: z.enum(RUNG_IDS).optional(),
  delegated: z.boolean(),
  orders: listOf(z.object({ ability: z.string(), target: z.string() }), MAX_MOVES),
});

/** The autosave. It holds the player's orders and no moves: the seed gives the rest. */
export const underWayFormat: FileFormat<UnderWay> = { game: 'battle', version: 1, encode, decode };

function encode({ match, rung }: UnderWay): object {
  const { seed, setup, command, delegated, orders } = match.record;
  const { light, dark } = setup;
  return { seed, light, dark, rules: rulesOf(setup), command, rung, delegated, orders };
}

function decode(json: unknown): Result<UnderWay> {
  const fields = checkFields(schema, json);
  if (!fields.ok) return fields;
  const edits = checkTerms(fields.value);
  if (!edits.ok) return edits;
  const match = Match.resume({ ...fields.value, setup: setupOf(fields.value, edits.value) });
  return match.ok ? ok({ match: match.value, rung: fields.value.rung }) : match;
}
