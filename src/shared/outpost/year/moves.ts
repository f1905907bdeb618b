// A move of the year is a line of words, in the window, the terminal and the file: `sow b2 flax`.
import { ROLES } from '../../battle/races';
import { CLASS_IDS } from '../../heroes/classes';
import { ok, refuse, type Result } from '../../result';
import { MAX_FIELDS_IN_LANE } from '../raid/board';
import { UPGRADES_OF } from '../raid/perks';
import { CROPS } from '../raid/setup';
import { ANIMAL_IDS, BUILDING_IDS, GEAR_IDS, TRAP_IDS } from './goods';
import { RELIC_IDS } from './relics';

/** The words that can stand in each place of a line. A hero goes by the class, which none shares. */
export const WORDS = {
  lane: ['a', 'b', 'c'],
  /** A lane's first field is the first to burn. */
  field: ['a1', 'a2', 'a3', 'b1', 'b2', 'b3', 'c1', 'c2', 'c3'],
  crop: [...CROPS, 'fallow'],
  animal: ANIMAL_IDS,
  building: BUILDING_IDS,
  hero: CLASS_IDS,
  gear: GEAR_IDS,
  volunteer: ['1', '2', '3'],
  role: ROLES,
  trap: TRAP_IDS,
  relic: RELIC_IDS,
  upgrade: Object.values(UPGRADES_OF).flat(2),
} as const;

export type Slot = keyof typeof WORDS;
export type Word<S extends Slot> = (typeof WORDS)[S][number];

export const MOVES = {
  next: [],
  wait: [],
  sow: ['field', 'crop'],
  clear: ['lane'],
  buy: ['animal'],
  build: ['building'],
  provision: [],
  hire: ['hero'],
  dismiss: ['hero'],
  equip: ['hero', 'gear'],
  heal: ['hero'],
  rest: ['hero'],
  send: ['hero'],
  militia: ['volunteer', 'role'],
  trap: ['lane', 'trap'],
  take: ['relic'],
  learn: ['hero', 'upgrade'],
} as const satisfies Record<string, readonly Slot[]>;

export type MoveKind = keyof typeof MOVES;
export const MOVE_KINDS = Object.keys(MOVES) as MoveKind[];
export type MoveOf<Kind extends MoveKind> = { kind: Kind } & {
  [S in (typeof MOVES)[Kind][number]]: Word<S>;
};
export type Move = { [Kind in MoveKind]: MoveOf<Kind> }[MoveKind];

export function laneOfField(index: number): number {
  return Math.trunc(index / MAX_FIELDS_IN_LANE);
}

export function lineOfMove(move: Move): string {
  const words = move as Partial<Record<Slot, string>>;
  return [move.kind, ...MOVES[move.kind].map((slot) => words[slot])].join(' ');
}

export function parseMove(text: string): Result<Move> {
  const [verb, ...typed] = text.trim().toLowerCase().split(/\s+/);
  const kind = MOVE_KINDS.find((candidate) => candidate === verb);
  if (!kind) return refuse('outpost.unknownCommand', { text });
  const slots: readonly Slot[] = MOVES[kind];
  if (typed.length !== slots.length) {
    const usage = [kind, ...slots.map((slot) => slot.toUpperCase())].join(' ');
    return refuse('outpost.malformedMove', { usage });
  }
  const move: Record<string, string> = { kind };
  for (const [index, slot] of slots.entries()) {
    const choices: readonly string[] = WORDS[slot];
    const word = choices.find((choice) => choice.toLowerCase() === typed[index]);
    if (!word)
      return refuse('outpost.unknownWord', { text: typed[index] ?? '', choices: [...choices] });
    move[slot] = word;
  }
  return ok(move as Move);
}
