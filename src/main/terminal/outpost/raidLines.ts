// What a typed line does to a raid, whichever game the raid is a part of.
import {
  fightOut,
  forecastOf,
  hintFor,
  play,
  raidView,
  undo,
  type Match,
} from '#engines/outpost/index';
import { lineOf, parseStep } from '#shared/outpost/raid/notation';
import { logLines, outcomeLines } from '#shared/outpost/texts/raid/narrator';
import { ok, refuse, type Result } from '#shared/result';
import type { Texts } from '#shared/texts/index';
import { table } from '#shared/texts/table';
import type { Reply } from './loop';
import { forecastJson } from './raidJson';
import { adviceText, previewText, rulesText, statusText, unitsText } from './raidText';

export function answerInRaid(t: Texts, match: Match, line: string): Result<Reply<Match>> {
  const [, previewed] = /^preview\s+(.*)/i.exec(line) ?? [];
  if (previewed) return preview(t, match, previewed);
  const saying = (text: () => string): Result<Reply<Match>> => ok({ text });
  const changedTo = (next: Result<Match>): Result<Reply<Match>> =>
    next.ok ? ok({ game: next.value, text: () => changeText(t, match, next.value) }) : next;

  switch (line.toLowerCase()) {
    case 'status':
      return saying(() => statusText(t, raidView(match)));
    case 'units':
      return saying(() => unitsText(t, raidView(match), true));
    case 'rules':
      return saying(() => rulesText(t));
    case 'help':
      return saying(() => table(t.outpost.raid.terminal.commands, 2));
    case 'advise':
      return advise(t, match);
    case 'undo':
      return changedTo(undo(match));
    case 'auto':
      return changedTo(match.raid.ending ? refuse('outpost.raidOver', {}) : ok(fightOut(match)));
  }
  const step = parseStep(line);
  return changedTo(step.ok ? play(match, step.value) : step);
}

function advise(t: Texts, match: Match): Result<Reply<Match>> {
  if (match.raid.ending) return refuse('outpost.raidOver', {});
  const hint = hintFor(match);
  return ok({
    text: () => adviceText(t, raidView(match), hint),
    answer: { advice: hint.steps.map(lineOf) },
  });
}

function preview(t: Texts, match: Match, line: string): Result<Reply<Match>> {
  const step = parseStep(line);
  if (!step.ok) return step;
  const next = play(match, step.value);
  if (!next.ok) return next;
  const forecast = forecastOf(match.raid, 'unit' in step.value ? [step.value] : []);
  return ok({
    text: () => previewText(t, raidView(match), forecast),
    answer: { preview: forecastJson(forecast) },
  });
}

/** What has happened, then the field if the round is new, or else only how the round would now end. */
function changeText(t: Texts, before: Match, after: Match): string {
  const view = raidView(after);
  const isFighting = before.steps.length > 0;
  const told = logLines(t, view, view.log.slice(isFighting ? before.log.length : 0));
  if (view.outcome) return [...told, ...outcomeLines(t, view)].join('\n');
  const isNextOrder = view.round === before.raid.round && after.steps.length > before.steps.length;
  return [...told, isNextOrder ? previewText(t, view, view.forecast) : statusText(t, view)].join(
    '\n',
  );
}
