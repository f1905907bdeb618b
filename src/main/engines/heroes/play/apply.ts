// The one way in: a hero, an action and dice give a new hero, or the reason why not.
import type { CompleteHero } from '#shared/heroes/character/complete';
import type { Test } from '#shared/heroes/character/sheet';
import type { Term } from '#shared/heroes/character/terms';
import type { ActionOf, PlayAction } from '#shared/heroes/play/actions';
import type { Edge, Heading, LogEntry } from '#shared/heroes/play/log';
import { MAX_LOG_ENTRIES } from '#shared/heroes/play/state';
import { ok, refuse, type Result } from '#shared/result';
import { addToHit, makeCritical, rollAttack } from './attacks';
import { cast, rollSpell } from './casting';
import { beginEffect, endConcentration, endEffect, setCondition, setExhaustion } from './effects';
import {
  gainTemporary,
  heal,
  markDeathSaves,
  raiseMaximum,
  revive,
  rollDeathSave,
  saveConcentration,
  takeDamage,
} from './hitPoints';
import { checkOf, effectOf, INITIATIVE, skillOccasion } from './influences';
import { mark, refill } from './pools';
import { rest, spendHitDie } from './rests';
import { record, rollTest, testOf, throwD20, throwDice } from './rolls';
import { saves, type Occasion } from './tables/influence';
import { Turn, type Dice } from './turn';
import { recoverSlots, useFeature } from './using';

const NOT_ON_SHEET = refuse('heroes.notOnSheet', {});
const CHANGE: Heading = { deed: 'change' };
const HEALING: Heading = { deed: 'healing' };
const DEATH_SAVE: Heading = { deed: 'save', of: { kind: 'rule', id: 'deathSave' } };

type Kinds = readonly PlayAction['kind'][];
const NEED_LIFE: Kinds = ['damage', 'heal', 'temporary', 'raise', 'rollInitiative'];
const NEED_ACTIONS: Kinds = ['rollAttack', 'cast', 'use', 'recoverSlots'];

export function applyAction(
  hero: CompleteHero,
  action: PlayAction,
  dice: Dice,
): Result<CompleteHero> {
  const turn = new Turn(hero, dice);
  const needsActions = NEED_ACTIONS.includes(action.kind);
  if ((needsActions || NEED_LIFE.includes(action.kind)) && turn.sheet.vitals.status === 'dead') {
    return refuse('heroes.dead', {});
  }
  if (needsActions && turn.is('helpless')) return refuse('heroes.helpless', {});

  const done = perform(turn, action);
  if (!done.ok) return done;
  const { rolls, notes } = turn;
  if (done.value && (done.value.of || rolls.length + notes.length > 0)) {
    const log = turn.play.log ?? [];
    const entry = { number: (log[0]?.number ?? 0) + 1, ...done.value, rolls, notes };
    turn.set({ log: [entry, ...log].slice(0, MAX_LOG_ENTRIES) });
  }
  return ok(turn.hero);
}

/** The heading of what a rule has done, unless the rule has refused. */
function headed(heading: Heading, result: Result | void): Result<Heading> {
  return result && !result.ok ? result : ok(heading);
}

/** With no heading, the action has seen to the log itself. */
function perform(turn: Turn, action: PlayAction): Result<Heading | void> {
  const { sheet } = turn;
  switch (action.kind) {
    case 'damage':
      return headed({ deed: 'damage' }, takeDamage(turn, action));
    case 'heal':
      return headed(HEALING, heal(turn, action.amount));
    case 'temporary':
      return headed(CHANGE, gainTemporary(turn, action.amount));
    case 'raise':
      return headed(HEALING, raiseMaximum(turn, action.amount));
    case 'revive':
      return headed(HEALING, revive(turn));
    case 'deathSaves':
      if (sheet.vitals.hitPoints > 0) return refuse('heroes.notDying', {});
      return headed(CHANGE, markDeathSaves(turn, action.successes, action.failures));

    case 'condition':
      return headed(CHANGE, setCondition(turn, action.id, action.on));
    case 'exhaustion':
      return headed(CHANGE, setExhaustion(turn, action.level));
    case 'inspiration':
      return headed(CHANGE, turn.set({ inspiration: action.on }));
    case 'effect':
      return headed(CHANGE, switchEffect(turn, action));
    case 'initiative':
      return headed(CHANGE, turn.set({ initiative: action.total }));

    case 'spend':
      return mark(turn, action.id, action.count);
    case 'use':
      return useFeature(turn, action.id, action.amount);
    case 'recoverSlots':
      return recoverSlots(turn, action.id, action.levels);
    case 'cast': {
      const spell = sheet.spells.find(({ term }) => term.id === action.id);
      return spell ? cast(turn, spell, action.way, action.edge) : NOT_ON_SHEET;
    }
    case 'endConcentration':
      return headed(CHANGE, endConcentration(turn));
    case 'keepConcentration':
      return headed(CHANGE, saveConcentration(turn));
    case 'hitDie':
      return headed({ deed: 'roll', of: { kind: 'rule', id: 'hitDice' } }, spendHitDie(turn));
    case 'rest':
      return headed({ deed: `${action.length}Rest` }, rest(turn, action.length));

    case 'rollCheck': {
      const { ability: id, edge } = action;
      return test(turn, { kind: 'ability', id }, sheet.abilities[id].check, checkOf(id), edge);
    }
    case 'rollSave': {
      const { ability: id, edge } = action;
      return test(turn, { kind: 'ability', id }, sheet.abilities[id].save, saves(id), edge);
    }
    case 'rollSkill': {
      const skill = sheet.skills.find(({ id }) => id === action.id);
      if (!skill) return NOT_ON_SHEET;
      return test(
        turn,
        { kind: 'skill', id: skill.id },
        skill.bonus,
        skillOccasion(skill),
        action.edge,
      );
    }
    case 'rollInitiative':
      return rollInitiative(turn, action.edge);
    case 'rollDeathSave':
      return headed(DEATH_SAVE, rollDeathSave(turn, action.edge));
    case 'rollConcentration':
      return headed(
        { deed: 'save', of: { kind: 'ability', id: 'constitution' } },
        saveConcentration(turn, action),
      );
    case 'rollAttack':
      return attack(turn, action);
    case 'addToHit':
      return amend(turn, (entry) => {
        turn.rolls.push(...(entry?.rolls ?? []));
        return addToHit(turn, entry, action);
      });
    case 'makeCritical':
      return amend(turn, (entry) => makeCritical(turn, entry));
    case 'rollSpell':
      return rollAgain(turn, action);
    case 'rollDice':
      return headed({ deed: 'roll', of: { kind: 'rule', id: 'dice' } }, rollDice(turn, action));
    case 'clearLog':
      return ok(turn.set({ log: undefined }));
  }
}

function test(
  turn: Turn,
  of: Term,
  figure: Test,
  occasion: Occasion,
  edge?: Edge,
): Result<Heading> {
  rollTest(turn, { test: testOf(figure), occasion, edge });
  return ok({ deed: occasion.roll, of });
}

function rollInitiative(turn: Turn, edge?: Edge): Result<Heading> {
  const { total } = rollTest(turn, {
    test: testOf(turn.sheet.initiative),
    occasion: INITIATIVE,
    edge,
  });
  turn.set({ initiative: total });
  refill(turn, 'initiative');
  return ok({ deed: 'roll', of: { kind: 'rule', id: 'initiative' } });
}

function attack(turn: Turn, { id, edge }: ActionOf<'rollAttack'>): Result<Heading> {
  const line = turn.sheet.attacks.find((other) => other.id === id);
  if (!line) return NOT_ON_SHEET;
  const cantrip =
    line.kind === 'cantrip' && turn.sheet.spells.find(({ term }) => term.id === line.term.id);
  return cantrip ? cast(turn, cantrip, 'free', edge) : rollAttack(turn, line, edge);
}

function rollAgain(turn: Turn, { id, edge, slot: given }: ActionOf<'rollSpell'>): Result<Heading> {
  const spell = turn.sheet.spells.find(({ term }) => term.id === id);
  if (!spell) return NOT_ON_SHEET;
  const slot = given ?? turn.play.log?.find(({ of }) => of?.id === id)?.slot;
  rollSpell(turn, spell, slot, edge);
  return ok({ deed: 'roll', of: spell.term, slot });
}

function rollDice(turn: Turn, { dice, bonus = 0, edge }: ActionOf<'rollDice'>): void {
  const d20 = dice === '1d20';
  const thrown = d20 ? [throwD20(turn, edge)] : throwDice(turn, dice);
  record(turn, {
    kind: 'other',
    addends: [...thrown, { value: bonus }],
    edge: d20 ? edge : undefined,
  });
}

function switchEffect(turn: Turn, { id, on }: ActionOf<'effect'>): Result | void {
  if (!on) return endEffect(turn, id);
  const effect = effectOf(turn.sheet, id);
  return effect ? beginEffect(turn, effect) : NOT_ON_SHEET;
}

/** Gives the latest entry the turn's rolls in place of its own, and the turn's notes besides. */
function amend(turn: Turn, change: (entry: LogEntry | undefined) => Result): Result {
  const [entry, ...older] = turn.play.log ?? [];
  const changed = change(entry);
  if (changed.ok && entry) {
    turn.set({
      log: [{ ...entry, rolls: turn.rolls, notes: [...entry.notes, ...turn.notes] }, ...older],
    });
  }
  return changed;
}
