import * as z from 'zod';
import { ENDINGS, Match } from '#engines/battle/index';
import { commandSchema, matchupSchema, orderSchema } from '#shared/battle/contract';
import { MAX_SQUAD, setupOf } from '#shared/battle/figures';
import { RUNG_IDS, type RungId } from '#shared/battle/ladder';
import { MAX_MOVES } from '#shared/battle/log';
import { ok, type Result } from '#shared/result';
import { checkFields, listOf, mapOf } from '../fields';
import type { FileFormat } from '../format';
import { checkTerms, rulesOf, termsSchema } from './terms';

/** A commanded battle whose log has not been kept yet. */
export interface UnderWay {
  match: Match;
  rung?: RungId;
  /** How many moves the player has been shown. Standing orders play ahead of that. */
  seen: number;
}

const schema = termsSchema.extend({
  ...matchupSchema.shape,
  command: commandSchema,
  rung: z.enum(RUNG_IDS).optional(),
  seen: z.int().min(0),
  ending: z.enum(ENDINGS).optional(),
  standing: z.object({
    focus: z.string().optional(),
    casters: mapOf(z.string(), orderSchema, MAX_SQUAD),
  }),
  orders: listOf(orderSchema, MAX_MOVES),
});

/** The autosave. It holds the player's orders and no moves: the seed gives the rest. */
export const underWayFormat: FileFormat<UnderWay> = { game: 'battle', version: 1, encode, decode };

/** Tells such a file from a log, since both say `triptych-battle`. */
export function holdsUnderWay(json: unknown): boolean {
  const { orders, moves } = json as { orders?: unknown; moves?: unknown };
  return orders !== undefined && moves === undefined;
}

function encode({ match, rung, seen }: UnderWay): object {
  const { setup, ...record } = match.record;
  return { light: setup.light, dark: setup.dark, rules: rulesOf(setup), rung, seen, ...record };
}

function decode(json: unknown): Result<UnderWay> {
  const fields = checkFields(schema, json);
  if (!fields.ok) return fields;
  const edits = checkTerms(fields.value);
  if (!edits.ok) return edits;
  const match = Match.resume({ ...fields.value, setup: setupOf(fields.value, edits.value) });
  const { rung, seen } = fields.value;
  return match.ok ? ok({ match: match.value, rung, seen }) : match;
}
