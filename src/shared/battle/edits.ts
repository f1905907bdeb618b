import type { Language } from '../language';
import { sum } from '../lists';
import { readNumber } from '../numbers';
import { ok, refuse, type Result } from '../result';
import { figureOf, FIGURES, MAX_SQUAD, valueOf, type Edits, type FigureId } from './figures';
import { RACES, ROLES } from './races';

export type TypedEdits = Partial<Record<FigureId, string>>;

/** No figure has more. A whole one may still be typed as `80.0`. */
const MAX_DECIMALS = 2;

function fits(id: FigureId, value: number): boolean {
  const { min, max, decimals } = figureOf(id);
  return value >= min && value <= max && Number(value.toFixed(decimals)) === value;
}

export function parseFigure(id: FigureId, typed: string, language: Language): Result<number> {
  const text = typed.trim();
  const value = readNumber(text.replace(/^[.,]/, '0$&'), language, MAX_DECIMALS);
  return value !== undefined && fits(id, value) ? ok(value) : refuse('battle.figure', { id, text });
}

export function parseEdits(typed: TypedEdits, language: Language): Result<Edits> {
  const edits: Edits = {};
  for (const { id, standard } of FIGURES) {
    const value = parseFigure(id, typed[id] ?? String(standard), language);
    if (!value.ok) return value;
    edits[id] = value.value;
  }
  return checkEdits(edits);
}

/** Checks each figure, and then the size of each squad. A standard value is dropped. */
export function checkEdits(found: Edits): Result<Edits> {
  const edits: Edits = {};
  for (const { id, standard } of FIGURES) {
    const value = valueOf(found, id);
    if (!fits(id, value)) return refuse('battle.figure', { id, text: String(value) });
    if (value !== standard) edits[id] = value;
  }
  for (const race of RACES) {
    const size = sum(ROLES.map((role) => valueOf(edits, `${race}.${role}.count`)));
    if (size < 1 || size > MAX_SQUAD) return refuse('battle.squadSize', { race, size });
  }
  return ok(edits);
}
