// A step as a line of text, for the terminal and for files: `attack 1 b3`, `ability 2 a3 b3`, `end`.
import { at } from '../../lists';
import { ok, refuse, type Result } from '../../result';
import { PLACE_NAMES } from './board';
import { ORDER_KINDS, type Step } from './setup';

export function lineOf(step: Step): string {
  if (!('unit' in step)) return step.kind;
  const places = step.to === undefined ? [step.target] : [step.target, step.to];
  return [step.kind, step.unit, ...places.map((place) => at(PLACE_NAMES, place))].join(' ');
}

export function parseStep(text: string): Result<Step> {
  const [word, unit, ...names] = text.trim().toLowerCase().split(/\s+/);
  if ((word === 'end' || word === 'retreat') && unit === undefined) return ok({ kind: word });
  const kind = ORDER_KINDS.find((candidate) => candidate === word);
  if (!kind) return refuse('outpost.unknownCommand', { text });

  const unknown = names.find((name) => !PLACE_NAMES.includes(name));
  if (unknown !== undefined) return refuse('outpost.unknownPlace', { text: unknown });
  const [target, to, ...extra] = names.map((name) => PLACE_NAMES.indexOf(name));
  if (!/^\d{1,2}$/.test(unit ?? '') || target === undefined || extra.length > 0) {
    return refuse('outpost.malformedOrder', { kind });
  }
  return ok({ kind, unit: Number(unit), target, ...(to !== undefined && { to }) });
}
