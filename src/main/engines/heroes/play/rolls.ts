// Throws dice, and keeps every term of each sum.
import type { Part, Test } from '#shared/heroes/character/sheet';
import type { Term } from '#shared/heroes/character/terms';
import type { Addend, Cause, Die, Edge, LoggedRoll } from '#shared/heroes/play/log';
import { MAX_ADDENDS } from '#shared/heroes/play/state';
import { at, sum } from '#shared/lists';
import { endEffect } from './effects';
import { acting, effectOf, swayOf } from './influences';
import { partsOf, sourceOfPerk } from './lines';
import type { Occasion } from './tables/influence';
import type { Turn } from './turn';

export const D20 = 20;
const RELIABLE_FLOOR = 10;

interface Formula {
  count: number;
  sides: number;
  flat: number;
}

/** Reads `2d6`, `1d10+5` or a plain number. */
export function readFormula(text: string): Formula {
  const [, count = 0, sides = 0, flat = 0] = /^(?:(\d+)d(\d+))?([+-]?\d+)?$/.exec(text) ?? [];
  return { count: Number(count), sides: Number(sides), flat: Number(flat) };
}

export interface Manner {
  from?: Term;
  /** A critical hit throws every die twice. */
  critical?: boolean;
  /** A die that shows this or less is thrown again, once. */
  rerollUpTo?: number;
  highest?: boolean;
}

export function throwDice(turn: Turn, formula: string, manner: Manner = {}): Addend[] {
  const { from, critical, rerollUpTo = 0, highest } = manner;
  const { count, sides, flat } = readFormula(formula);
  const dice = Array.from({ length: critical ? count * 2 : count }).flatMap((): Die[] => {
    const value = highest ? sides : turn.throwDie(sides);
    if (value > rerollUpTo) return [{ sides, value }];
    return [
      { sides, value, dropped: true },
      { sides, value: turn.throwDie(sides) },
    ];
  });
  const thrown = count > 0 ? [{ from, dice, value: sum(kept(dice)) }] : [];
  return flat === 0 ? thrown : [...thrown, { from, value: flat }];
}

const kept = (dice: readonly Die[]): number[] =>
  dice.filter(({ dropped }) => !dropped).map(({ value }) => value);

const totalOf = (addends: readonly Addend[]): number => sum(addends.map(({ value }) => value));

/** Adds a roll to the turn. Only a test can come to less than nothing. */
export function record(turn: Turn, roll: Omit<LoggedRoll, 'total'>): LoggedRoll {
  const named = roll.addends.filter(({ dice, value }) => dice || value !== 0);
  // A player's own features can give one figure any number of bonuses.
  const rest = named.splice(MAX_ADDENDS - 1);
  const addends = rest.length > 0 ? [...named, { value: totalOf(rest) }] : named;
  const signed = ['check', 'save', 'attack', 'other'].includes(roll.kind);
  const total = signed ? totalOf(addends) : Math.max(totalOf(addends), 0);
  const logged = { ...roll, addends, total, causes: roll.causes?.length ? roll.causes : undefined };
  turn.rolls.push(logged);
  return logged;
}

/** Two dice with an edge, of which one counts. Luck throws one 1 again. */
export function throwD20(turn: Turn, edge: Edge | undefined, lucky = false): Addend {
  const values = Array.from({ length: edge ? 2 : 1 }, () => turn.throwDie(D20));
  const dice: Die[] = [];
  if (lucky && values.includes(1)) {
    dice.push({ sides: D20, value: 1, dropped: true });
    values[values.indexOf(1)] = turn.throwDie(D20);
  }
  const value = edge === 'disadvantage' ? Math.min(...values) : Math.max(...values);
  const counted = values.indexOf(value);
  for (const [place, shown] of values.entries()) {
    dice.push({ sides: D20, value: shown, dropped: place === counted ? undefined : true });
  }
  return { dice, value };
}

export interface Trial {
  test: Pick<Test, 'disadvantage'> & { parts: Part[] };
  occasion: Occasion;
  edge?: Edge;
  of?: Term;
  /** What the die and the total mean, where the rules say. */
  judge?: (natural: number, total: number) => LoggedRoll['outcome'];
}

export const testOf = (test: Test): Trial['test'] => ({
  parts: partsOf(test),
  disadvantage: test.disadvantage,
});

export const against =
  (difficulty: number): Trial['judge'] =>
  (_, total) =>
    total >= difficulty ? 'success' : 'failure';

/** Rolls a check, a save or an attack with all that bears on it. */
export function rollTest(
  turn: Turn,
  { test, occasion, edge: chosen, of, judge }: Trial,
): LoggedRoll {
  const { edge, causes } = swayOf(turn.influences, test, occasion, chosen);
  const luck = sourceOfPerk(turn.sheet, 'rerollOnes');
  const d20 = throwD20(turn, edge, luck !== undefined);
  const rerolled: Cause[] =
    luck && (d20.dice ?? []).length > (edge ? 2 : 1) ? [{ from: luck, does: 'reroll' }] : [];

  const addends = [
    d20,
    ...reliable(turn, occasion, d20),
    ...test.parts,
    ...extraDice(turn, occasion),
  ];
  addends.push(...atLeastScore(turn, occasion, totalOf(addends)));
  const fails = causes.some(({ does }) => does === 'fails');
  const outcome = fails ? 'failure' : judge?.(d20.value, totalOf(addends));
  return record(turn, {
    kind: occasion.roll,
    of,
    addends,
    edge,
    causes: [...causes, ...rerolled],
    outcome,
  });
}

function reliable(turn: Turn, { roll, proficient }: Occasion, d20: Addend): Addend[] {
  const from = sourceOfPerk(turn.sheet, 'reliableChecks');
  if (!from || roll !== 'check' || !proficient) return [];
  return [{ from, value: Math.max(RELIABLE_FLOOR - d20.value, 0) }];
}

function extraDice(turn: Turn, occasion: Occasion): Addend[] {
  return acting(turn.influences, 'die', occasion).map(({ from, dice, sign }) => {
    const thrown = at(throwDice(turn, dice, { from }), 0);
    if (effectOf(turn.sheet, from.id)?.usedUp) endEffect(turn, from.id);
    return { ...thrown, value: thrown.value * sign };
  });
}

function atLeastScore(turn: Turn, occasion: Occasion, total: number): Addend[] {
  return acting(turn.influences, 'scoreAtLeast', occasion).map(({ from }) => {
    const score = occasion.ability ? turn.sheet.abilities[occasion.ability].score.value : 0;
    return { from, value: Math.max(score - total, 0) };
  });
}
