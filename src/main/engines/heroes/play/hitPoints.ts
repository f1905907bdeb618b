// Damage, healing and the edge of death.
import { DEATH_SAVES, MAX_EXHAUSTION } from '#shared/heroes/character/limits';
import type { ActionOf } from '#shared/heroes/play/actions';
import type { Edge } from '#shared/heroes/play/log';
import { MAX_CONCENTRATION_SAVES } from '#shared/heroes/play/state';
import { ok, refuse, type Result } from '#shared/result';
import {
  collapse,
  endConcentration,
  isOn,
  keepingHitPoints,
  setCondition,
  setExhaustion,
} from './effects';
import { poolOf, rowsOf } from './lines';
import { pay } from './pools';
import { against, D20, rollTest, testOf } from './rolls';
import { LAST_STANDS } from './tables/features';
import { saves, SAVES } from './tables/influence';
import type { Turn } from './turn';

const LEAST_CONCENTRATION_SAVE = 10;
const DEATH_SAVE_DIFFICULTY = 10;

export function takeDamage(turn: Turn, blow: ActionOf<'damage'>): void {
  const amount = afterDefenses(turn, blow);
  if (amount === 0) return;
  const { hitPoints, temporary } = turn.sheet.vitals;
  const absorbed = Math.min(amount, temporary);
  turn.set({ temporary: temporary - absorbed });
  if (absorbed > 0) turn.note('absorbed', { amount: absorbed });

  const through = amount - absorbed;
  const lost = Math.min(through, hitPoints);
  setHitPoints(turn, hitPoints - lost);
  if (lost > 0) turn.note('lost', { amount: lost });

  if (through - hitPoints >= turn.sheet.hitPoints.value) {
    turn.note('massive');
    markDeathSaves(turn, 0, DEATH_SAVES);
  } else if (hitPoints === 0 && through > 0) {
    failDeathSaves(turn, blow.critical ? 2 : 1);
  } else if (hitPoints > 0 && lost === hitPoints && !standFirm(turn)) {
    turn.note('down');
    turn.set({ successes: 0, failures: 0 });
    setCondition(turn, 'prone', true);
    collapse(turn);
  } else {
    callForConcentration(turn, amount);
  }
}

function afterDefenses(turn: Turn, { amount: dealt, type, half }: ActionOf<'damage'>): number {
  if (half) turn.note('halved', { amount: dealt });
  const amount = half ? Math.floor(dealt / 2) : dealt;
  if (!type) return amount;
  const of = { kind: 'damageType', id: type } as const;
  if (turn.sheet.immunities.includes(type)) {
    turn.note('immune', { of, amount });
    return 0;
  }
  if (!turn.sheet.resistances.includes(type)) return amount;
  turn.note('resisted', { of, amount });
  return Math.floor(amount / 2);
}

function setHitPoints(turn: Turn, hitPoints: number): void {
  turn.set({ damage: turn.sheet.hitPoints.value - hitPoints });
}

/** Tries each feature that leaves a hero with 1 hit point in place of 0. */
function standFirm(turn: Turn): boolean {
  return rowsOf(LAST_STANDS, turn.sheet).some(({ line, row }) => {
    if (row.during && !isOn(turn, row.during)) return false;
    const uses = poolOf(turn.sheet, line.resource);
    if (uses && !pay(turn, uses).ok) return false;
    if (row.save) {
      const { lastStands = 0 } = turn.play;
      const difficulty = row.save.from + row.save.step * lastStands;
      turn.set({ lastStands: lastStands + 1 });
      turn.note('difficulty', { amount: difficulty });
      const test = testOf(turn.sheet.abilities.constitution.save);
      const roll = rollTest(turn, {
        test,
        occasion: saves('constitution'),
        of: line.term,
        judge: against(difficulty),
      });
      if (roll.outcome === 'failure') return false;
    }
    setHitPoints(turn, 1);
    turn.note('stoodFirm', { of: line.term });
    return true;
  });
}

function callForConcentration(turn: Turn, damage: number): void {
  const spell = turn.sheet.vitals.concentration;
  if (!spell) return;
  const difficulty = Math.max(LEAST_CONCENTRATION_SAVE, Math.floor(damage / 2));
  const due = [...(turn.play.concentrationSaves ?? []), difficulty];
  turn.set({ concentrationSaves: due.slice(-MAX_CONCENTRATION_SAVES) });
  turn.note('concentrationSave', { amount: difficulty, of: spell });
}

/** Settles the oldest save that is due: with a roll, or as made if the dice were real. */
export function saveConcentration(turn: Turn, roll?: { edge?: Edge }): Result {
  const [difficulty, ...later] = turn.play.concentrationSaves ?? [];
  if (difficulty === undefined) return refuse('heroes.noSaveDue', {});
  turn.set({ concentrationSaves: later });
  turn.note('difficulty', { amount: difficulty });
  const test = testOf(turn.sheet.abilities.constitution.save);
  const rolled =
    roll &&
    rollTest(turn, {
      test,
      occasion: saves('constitution'),
      edge: roll.edge,
      judge: against(difficulty),
    });
  const spell = turn.sheet.vitals.concentration;
  if (rolled?.outcome === 'failure') endConcentration(turn);
  else if (spell) turn.note('concentrationKept', { of: spell });
  return ok();
}

export function heal(turn: Turn, amount: number): void {
  const { hitPoints } = turn.sheet.vitals;
  const healed = Math.min(amount, turn.sheet.hitPoints.value - hitPoints);
  setHitPoints(turn, hitPoints + healed);
  turn.note('healed', { amount: healed });
  if (hitPoints === 0 && healed > 0) wake(turn);
}

function wake(turn: Turn): void {
  turn.set({ successes: 0, failures: 0 });
  turn.note('awake');
}

export function gainTemporary(turn: Turn, amount: number): void {
  const { temporary } = turn.sheet.vitals;
  if (amount > 0 && amount <= temporary) return turn.note('keptTemporary', { amount: temporary });
  turn.set({ temporary: amount });
  turn.note('temporary', { amount });
}

/** Two castings do not add up: the higher stays. */
export function raiseMaximum(turn: Turn, amount: number): void {
  if (amount === 0) return keepingHitPoints(turn, () => turn.set({ raised: 0 }));
  const gained = Math.max(amount - (turn.play.raised ?? 0), 0);
  keepingHitPoints(turn, () => turn.set({ raised: (turn.play.raised ?? 0) + gained }));
  turn.note('raised', { amount: gained });
  if (gained > 0) heal(turn, gained);
}

export function revive(turn: Turn): Result {
  const { status, exhaustion } = turn.sheet.vitals;
  if (status !== 'dead') return refuse('heroes.notDead', {});
  if (exhaustion === MAX_EXHAUSTION) setExhaustion(turn, exhaustion - 1);
  setHitPoints(turn, 1);
  wake(turn);
  return ok();
}

export function markDeathSaves(turn: Turn, successes: number, failures: number): void {
  if (failures >= DEATH_SAVES) {
    turn.set({ successes: 0, failures: DEATH_SAVES });
    turn.note('dead');
    collapse(turn);
  } else if (successes >= DEATH_SAVES) {
    turn.set({ successes: DEATH_SAVES, failures: 0 });
    turn.note('stable');
  } else {
    turn.set({ successes, failures });
  }
}

/** A stable hero who is hurt starts dying afresh. */
function failDeathSaves(turn: Turn, count: number): void {
  const { status, successes, failures } = turn.sheet.vitals;
  turn.note('failures', { amount: Math.min(failures + count, DEATH_SAVES) });
  markDeathSaves(turn, status === 'stable' ? 0 : successes, failures + count);
}

export function rollDeathSave(turn: Turn, edge?: Edge): Result {
  const { status, successes, failures } = turn.sheet.vitals;
  if (status !== 'dying') return refuse('heroes.notDying', {});
  const { outcome } = rollTest(turn, {
    test: { parts: [] },
    occasion: SAVES,
    edge,
    judge: (natural, total) => {
      if (natural === D20) return 'critical';
      if (natural === 1) return 'fumble';
      return total >= DEATH_SAVE_DIFFICULTY ? 'success' : 'failure';
    },
  });
  if (outcome === 'critical') {
    heal(turn, 1);
  } else if (outcome === 'success') {
    turn.note('successes', { amount: successes + 1 });
    markDeathSaves(turn, successes + 1, failures);
  } else {
    failDeathSaves(turn, outcome === 'fumble' ? 2 : 1);
  }
  return ok();
}
