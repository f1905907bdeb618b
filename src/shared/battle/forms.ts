import type { Language } from '../language';
import { parseWholeNumber } from '../numbers';
import { ok, refuse, type Result } from '../result';
import { seedOrFresh } from '../seed';
import type { ExperimentForm, SweepForm } from './contract';
import { parseEdits, parseFigure } from './edits';
import { setupOf } from './figures';
import { MAX_BATTLES, type Experiment, type Sweep } from './odds';

/** Turns what was typed into the lab into numbers, or says which of them is wrong. */
export function readExperiment(form: ExperimentForm, language: Language): Result<Experiment> {
  const seed = seedOrFresh(form.seed);
  if (!seed.ok) return seed;
  const battles = parseWholeNumber(form.battles, language, 1, MAX_BATTLES);
  if (!battles.ok) return battles;
  const edits = parseEdits(form.edits, language);
  return edits.ok ? ok({ seed: seed.value, battles: battles.value, edits: edits.value }) : edits;
}

export function readSweep(form: SweepForm, language: Language): Result<Sweep> {
  const { matchup, figure } = form;
  const first = parseFigure(figure, form.from, language);
  if (!first.ok) return first;
  const last = parseFigure(figure, form.to, language);
  if (!last.ok) return last;
  if (first.value === last.value) return refuse('battle.emptyRange', {});
  const [from, to] = [Math.min(first.value, last.value), Math.max(first.value, last.value)];
  // Squads that are of a legal size at both ends are so all the way between.
  const readAt = (value: number): Result<Experiment> =>
    readExperiment({ ...form, edits: { ...form.edits, [figure]: String(value) } }, language);
  const [atStart, atEnd] = [readAt(from), readAt(to)];
  if (!atStart.ok) return atStart;
  if (!atEnd.ok) return atEnd;
  const { edits } = setupOf(matchup, atEnd.value.edits);
  return ok({ ...atEnd.value, edits, matchup, figure, from, to });
}

/** Whether a form still asks what a run has answered. A blank seed stands for any. */
export function stillAsks(
  form: ExperimentForm | SweepForm,
  asked: Experiment,
  language: Language,
): boolean {
  const seeded = { ...form, seed: form.seed ?? asked.seed };
  const now = 'figure' in seeded ? readSweep(seeded, language) : readExperiment(seeded, language);
  return now.ok && JSON.stringify(now.value) === JSON.stringify(asked);
}
