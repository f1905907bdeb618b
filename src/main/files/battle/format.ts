import * as z from 'zod';
import { record, Replay, statisticsOf } from '#engines/battle/index';
import { MAX_SQUAD, setupOf } from '#shared/battle/figures';
import { MAX_MOVES, type FinishedLog, type Move, type UnitInfo } from '#shared/battle/log';
import { ACTIONS, otherSide, RACES, RACES_OF, ROLES, SIDES, WINNERS } from '#shared/battle/races';
import type { Matchup, Race } from '#shared/battle/races';
import type { MoveFault } from '#shared/battle/refusals';
import { at } from '#shared/lists';
import { ok, refuse, type Result } from '#shared/result';
import { checkFields, listOf } from '../fields';
import type { FileFormat } from '../format';
import { checkTerms, rulesOf, termsSchema } from './terms';
import { holdsUnderWay } from './underWay';

/** Ids are quoted in refusals, so they are kept short and free of control characters. */
const name = z.string().regex(/^\P{C}{1,40}$/u);

const unitSchema = z.object({
  id: name,
  side: z.enum(SIDES),
  race: z.enum(RACES),
  role: z.enum(ROLES),
  hp: z.number(),
});

const moveSchema = z.object({
  round: z.int(),
  actor: name,
  action: z.enum(ACTIONS),
  ability: name.nullish(),
  target: name.nullish(),
  damage: z.number().nullish(),
  targetHp: z.number().nullish(),
  died: z.boolean().nullish(),
});

const logSchema = termsSchema.extend({
  version: z.int(),
  winner: z.enum(WINNERS),
  units: listOf(unitSchema, 2 * MAX_SQUAD),
  // Checked one at a time, so that a refusal names the first wrong move of any kind.
  moves: listOf(z.unknown(), MAX_MOVES),
});

/** Version 2 adds this key. In version 1 it is unknown, and so ignored. */
const yieldSchema = z.object({ yielded: z.boolean().optional() });

type StoredUnit = z.infer<typeof unitSchema>;
type StoredMove = z.infer<typeof moveSchema>;

export const battleFormat: FileFormat<FinishedLog> = {
  game: 'battle',
  version: 2,
  versionOf: ({ yielded }) => (yielded ? 2 : 1),
  encode,
  decode,
};

function encode(log: FinishedLog): object {
  const { seed, winner, yielded, setup, command } = log;
  return {
    seed,
    winner,
    yielded,
    rules: rulesOf(setup),
    command,
    units: log.units.map(storedUnit),
    moves: log.moves.map(({ round, actor, action, ability, target, damage, targetHp, died }) => {
      return { round, actor, action, ability, target, damage, targetHp, died };
    }),
    statistics: statisticsOf(log),
  };
}

function storedUnit({ id, side, race, role, fullHp }: UnitInfo): StoredUnit {
  return { id, side, race, role, hp: fullHp };
}

/** Plays the file's moves through the engine, and keeps the engine's own record of them. */
function decode(json: unknown): Result<FinishedLog> {
  if (holdsUnderWay(json)) return refuse('battle.underWay', {});
  const fields = checkFields(logSchema, json);
  if (!fields.ok) return fields;
  const { version, seed, winner, command, units, moves } = fields.value;
  const edits = checkTerms(fields.value);
  if (!edits.ok) return edits;
  const ending = checkFields(yieldSchema, version > 1 ? json : {});
  if (!ending.ok) return ending;

  const replay = new Replay(setupOf(matchupOf(units), edits.value));
  const log = record(replay.battle, seed, command);
  const unit = firstWrongUnit(units, log.units.map(storedUnit));
  if (unit) return refuse('battle.wrongUnits', { unit });

  for (const [index, move] of moves.entries()) {
    const stored = moveSchema.safeParse(move);
    const fault: MoveFault | undefined = stored.success
      ? (replay.follow(stored.data) ?? firstDifference(stored.data, at(log.moves, index)))
      : { kind: 'malformed', field: String(stored.error.issues[0]?.path[0] ?? 'actor') };
    if (fault) return refuse('battle.wrongMove', { move: index + 1, fault });
  }

  let expected = replay.battle.winner;
  if (ending.value.yielded) {
    if (!command || !replay.mayMove(command.side)) return refuse('battle.wrongYield', {});
    log.yielded = true;
    expected = otherSide(command.side);
  }
  if (!expected) {
    return refuse('battle.wrongMove', { move: moves.length + 1, fault: { kind: 'missing' } });
  }
  return winner === expected
    ? ok({ ...log, winner })
    : refuse('battle.wrongWinner', { found: winner, expected });
}

/** A side without a unit of one of its races gets the first, and then fails the check of units. */
function matchupOf(units: StoredUnit[]): Matchup {
  const raceAmong = <R extends Race>(races: readonly R[]): R =>
    races.find((race) => units.some((unit) => unit.race === race)) ?? at(races, 0);
  return { light: raceAmong(RACES_OF.light), dark: raceAmong(RACES_OF.dark) };
}

/** The id of a unit that is extra, changed or missing. Their order does not matter. */
function firstWrongUnit(found: StoredUnit[], expected: StoredUnit[]): string | undefined {
  const unmatched = new Map(expected.map((unit) => [unit.id, JSON.stringify(unit)]));
  for (const unit of found) {
    if (unmatched.get(unit.id) !== JSON.stringify(unit)) return unit.id;
    unmatched.delete(unit.id);
  }
  return [...unmatched.keys()][0];
}

/** An attack must state its whole effect. Other moves may leave out what they do not change. */
function firstDifference(stored: StoredMove, real: Move): MoveFault | undefined {
  for (const field of ['round', 'target', 'damage', 'targetHp', 'died'] as const) {
    const [found, expected] = [stored[field] ?? undefined, real[field]];
    if (found === expected) continue;
    if (found !== undefined) {
      return { kind: 'differs', field, found: String(found), expected: String(expected ?? null) };
    }
    if (real.action === 'attack') return { kind: 'malformed', field };
  }
  return undefined;
}
