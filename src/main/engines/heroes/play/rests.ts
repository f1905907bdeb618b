import type { FullSheet } from '#shared/heroes/character/sheet';
import type { Rest } from '#shared/heroes/srd/words';
import { SPELLS, type SpellId } from '#shared/heroes/srd/spells/index';
import { ok, refuse, type Result } from '#shared/result';
import { endConcentration, endEffects, setCondition, setExhaustion } from './effects';
import { heal, raiseMaximum } from './hitPoints';
import { slotsOf } from './lines';
import { refill, regain } from './pools';
import { record, throwDice } from './rolls';
import type { Turn } from './turn';

export function canRest({ vitals }: FullSheet): Result {
  if (vitals.status === 'dead') return refuse('heroes.dead', {});
  return vitals.status === 'dying' ? refuse('heroes.dying', {}) : ok();
}

export function canSpendHitDie(sheet: FullSheet): Result {
  const resting = canRest(sheet);
  if (!resting.ok) return resting;
  if (sheet.vitals.hitDiceLeft === 0) return refuse('heroes.noHitDice', {});
  return sheet.vitals.hitPoints < sheet.hitPoints.value ? ok() : refuse('heroes.unhurt', {});
}

export function spendHitDie(turn: Turn): Result {
  const { sheet } = turn;
  const allowed = canSpendHitDie(sheet);
  if (!allowed.ok) return allowed;
  turn.set({ hitDiceSpent: sheet.level - sheet.vitals.hitDiceLeft + 1 });
  const { total } = record(turn, {
    kind: 'healing',
    addends: [
      ...throwDice(turn, `1d${sheet.hitDice.sides}`),
      {
        from: { kind: 'ability', id: 'constitution' },
        value: sheet.abilities.constitution.modifier,
      },
    ],
  });
  heal(turn, total);
  return ok();
}

export function rest(turn: Turn, length: Rest): Result {
  const allowed = canRest(turn.sheet);
  if (!allowed.ok) return allowed;
  const long = length === 'long';
  if (long || !outlastsAnHour(turn.play.concentration)) endConcentration(turn);
  endEffects(turn, ({ lasts }) => long || lasts !== 'hours');
  // A frenzy that ends here can be the last straw.
  if (turn.sheet.vitals.status === 'dead') return ok();
  turn.set({ initiative: undefined, lastStands: 0, concentrationSaves: undefined });

  const ended = turn.notes.length;
  if (long) sleep(turn);
  for (const pool of [...slotsOf(turn.sheet), ...turn.sheet.resources]) {
    if (long || pool.rest === 'short') regain(turn, pool);
  }
  // Created slots vanish too.
  if (long) turn.set({ spent: undefined });
  else refill(turn, 'shortRest');
  if (turn.sheet.vitals.status === 'up') setCondition(turn, 'prone', false);
  if (turn.notes.length === ended) turn.note('nothingRegained');
  return ok();
}

function outlastsAnHour(id: string | undefined): boolean {
  const duration =
    id !== undefined && Object.hasOwn(SPELLS, id) ? SPELLS[id as SpellId].duration : undefined;
  if (typeof duration !== 'object') return false;
  const [count, unit] = duration;
  return unit === 'day' || (unit === 'hour' && count > 1);
}

function sleep(turn: Turn): void {
  const { level, vitals } = turn.sheet;
  if (vitals.exhaustion > 0) setExhaustion(turn, vitals.exhaustion - 1);
  raiseMaximum(turn, 0);
  if (turn.play.damage) heal(turn, turn.play.damage);
  if (vitals.temporary > 0) turn.note('temporary', { amount: 0 });

  const spent = level - vitals.hitDiceLeft;
  const back = Math.min(spent, Math.max(Math.floor(level / 2), 1));
  turn.set({ temporary: 0, hitDiceSpent: spent - back });
  if (back > 0) turn.note('hitDiceRegained', { amount: back });
}
