// Conditions, things that are switched on, and concentration: how each begins and ends.
import { MAX_EXHAUSTION } from '#shared/heroes/character/limits';
import type { Term } from '#shared/heroes/character/terms';
import type { Condition } from '#shared/heroes/srd/conditions';
import { effectOf, effectsOn, type Effect } from './influences';
import type { Turn } from './turn';

export function isOn({ play }: Turn, id: string): boolean {
  return play.effects?.includes(id) ?? false;
}

export function beginEffect(turn: Turn, { term }: Effect): void {
  if (!isOn(turn, term.id)) turn.set({ effects: [...(turn.play.effects ?? []), term.id] });
  turn.note('began', { of: term });
  if (turn.is('noSpells')) endConcentration(turn);
}

export function endEffect(turn: Turn, id: string): void {
  if (!isOn(turn, id)) return;
  const effect = effectOf(turn.sheet, id);
  turn.set({ effects: turn.play.effects?.filter((other) => other !== id) });
  if (effect) turn.note('ended', { of: effect.term });
  endEffects(turn, ({ during }) => during === id);
  if (effect?.exhausts) setExhaustion(turn, turn.sheet.vitals.exhaustion + 1);
}

export function endEffects(turn: Turn, ends: (effect: Effect) => boolean | undefined): void {
  for (const { term } of effectsOn(turn.sheet, turn.play).filter(ends)) endEffect(turn, term.id);
}

export function concentrate(turn: Turn, spell: Term): void {
  endConcentration(turn);
  turn.set({ concentration: spell.id });
  turn.note('concentrating', { of: spell });
}

export function endConcentration(turn: Turn): void {
  const { concentration, effects } = turn.play;
  if (concentration === undefined) return;
  const spell = turn.sheet.vitals.concentration;
  turn.set({
    concentration: undefined,
    concentrationSaves: undefined,
    effects: effects?.filter((id) => id !== concentration),
  });
  if (spell) turn.note('concentrationEnded', { of: spell });
}

/** What a hero who has just been knocked out, or has died, can no longer keep up. */
export function collapse(turn: Turn): void {
  endConcentration(turn);
  endEffects(turn, ({ endsWhenDown }) => endsWhenDown);
}

export function setCondition(turn: Turn, id: Condition, on: boolean): void {
  const others = turn.sheet.vitals.conditions.filter((other) => other !== id);
  turn.set({ conditions: on ? [...others, id] : others });
  if (on && id === 'unconscious') collapse(turn);
  if (turn.is('helpless')) endConcentration(turn);
}

export function setExhaustion(turn: Turn, level: number): void {
  const exhaustion = Math.min(level, MAX_EXHAUSTION);
  keepingHitPoints(turn, () => turn.set({ exhaustion }));
  turn.note('exhaustion', { amount: exhaustion });
  if (exhaustion < MAX_EXHAUSTION) return;
  turn.note('dead');
  collapse(turn);
}

/** Damage is counted from the maximum, so a change of the maximum would otherwise hurt or heal. */
export function keepingHitPoints(turn: Turn, changeMaximum: () => void): void {
  const { hitPoints } = turn.sheet.vitals;
  changeMaximum();
  turn.set({ damage: Math.max(turn.sheet.hitPoints.value - hitPoints, 0) });
}
