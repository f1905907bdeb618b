import { ok, refuse, type Result } from '../result';
import { seedOrFresh } from '../seed';
import { parseWholeNumber } from '../wholeNumber';
import type { ExperimentForm, SweepForm } from './contract';
import { parseEdits, parseFigure, type Edits, type FigureId } from './figures';
import { MAX_BATTLES } from './odds';
import type { Matchup } from './races';

export interface Experiment {
  seed: string;
  battles: number;
  edits: Edits;
}

export interface Sweep extends Experiment {
  matchup: Matchup;
  figure: FigureId;
  from: number;
  to: number;
}

/** Thousands as either language writes them: 100,000 or 100 000. */
const GROUPED = /^\d{1,3}([,\s]\d{3})+$/;

/** Turns what was typed into the lab into numbers, or says which of them is wrong. */
export function readExperiment(form: ExperimentForm): Result<Experiment> {
  const seed = seedOrFresh(form.seed);
  if (!seed.ok) return seed;
  const typed = form.battles.trim();
  const digits = GROUPED.test(typed) ? typed.replace(/\D/g, '') : typed;
  const battles = parseWholeNumber(digits, 1, MAX_BATTLES);
  if (!battles.ok) return battles;
  const edits = parseEdits(form.edits);
  return edits.ok ? ok({ seed: seed.value, battles: battles.value, edits: edits.value }) : edits;
}

export function readSweep(form: SweepForm): Result<Sweep> {
  const { matchup, figure } = form;
  const [first, last] = [parseFigure(figure, form.from), parseFigure(figure, form.to)];
  if (!first.ok) return first;
  if (!last.ok) return last;
  if (first.value === last.value) return refuse('battle.emptyRange', {});
  const [from, to] = [Math.min(first.value, last.value), Math.max(first.value, last.value)];
  // Squads that are of a legal size at both ends are so all the way between.
  const atStart = parseEdits({ ...form.edits, [figure]: from });
  if (!atStart.ok) return atStart;
  const atEnd = readExperiment({ ...form, edits: { ...form.edits, [figure]: String(to) } });
  return atEnd.ok ? ok({ ...atEnd.value, matchup, figure, from, to }) : atEnd;
}
