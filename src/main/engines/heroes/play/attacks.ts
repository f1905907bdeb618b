// An attack with a weapon or a breath, and what can be added once it has hit.
import type { Attack, FullSheet } from '#shared/heroes/character/sheet';
import type { ActionOf } from '#shared/heroes/play/actions';
import type { Addend, Edge, Heading, LogEntry, LoggedRoll } from '#shared/heroes/play/log';
import type { Rider } from '#shared/heroes/play/views';
import type { ItemId } from '#shared/heroes/srd/equipment/index';
import { WEAPONS, type WeaponRow } from '#shared/heroes/srd/equipment/weapons';
import { ok, refuse, type Result } from '#shared/result';
import { acting, attackOccasion } from './influences';
import {
  criticalDiceOf,
  featureLine,
  partsOf,
  poolOf,
  rowsOf,
  slotsOf,
  sourceOfPerk,
} from './lines';
import { pay, paySlot } from './pools';
import { readFormula, record, rollTest, testOf, throwDice, type Trial } from './rolls';
import { RIDERS } from './tables/features';
import { fits } from './tables/influence';
import type { Turn } from './turn';

const GREAT_WEAPON_REROLLS = 2;

export const judgeAttack =
  (criticalFrom: number): Trial['judge'] =>
  (natural) => {
    if (natural >= criticalFrom) return 'critical';
    return natural === 1 ? 'fumble' : undefined;
  };

export function rollAttack(turn: Turn, attack: Attack, edge?: Edge): Result<Heading> {
  const { toHit, save, term } = attack;
  const breaths =
    attack.kind === 'breath' &&
    poolOf(turn.sheet, featureLine(turn.sheet, 'breath-weapon')?.resource);
  const paid = breaths ? pay(turn, breaths) : ok();
  if (!paid.ok) return paid;
  shoot(turn, attack);
  if (save) turn.note('targetSaves', { ability: save.ability, amount: save.difficulty.value });

  const judge = judgeAttack(turn.sheet.criticalFrom);
  const outcome =
    toHit &&
    rollTest(turn, { test: testOf(toHit), occasion: attackOccasion(attack), edge, judge }).outcome;
  if (outcome !== 'fumble') rollDamage(turn, attack, outcome === 'critical');
  return ok({ deed: 'attack', of: term, attack: toHit && attack.id });
}

function rollDamage(turn: Turn, attack: Attack, critical: boolean): void {
  const { damage, grip, properties } = attack;
  if (!damage) return;
  const occasion = attackOccasion(attack);
  const outcome = critical ? 'critical' : undefined;
  const inTwoHands = grip === 'twoHands' || properties.includes('two-handed');
  const style =
    occasion.melee && inTwoHands ? sourceOfPerk(turn.sheet, 'rerollLowDamage') : undefined;
  const thrown = throwDice(turn, damage.dice, {
    critical,
    rerollUpTo: style && GREAT_WEAPON_REROLLS,
  });
  const rerolled = thrown.some(({ dice }) => dice?.some(({ dropped }) => dropped));
  record(turn, {
    kind: 'damage',
    addends: [...thrown, ...(critical ? brutalDice(turn, attack) : []), ...partsOf(damage.bonus)],
    causes: style && rerolled ? [{ from: style, does: 'reroll' }] : [],
    outcome,
    damageType: damage.type,
  });
  for (const { from, dice, line, type } of acting(turn.influences, 'damageDice', occasion)) {
    const addends = throwDice(turn, dice ?? line?.dice ?? '', { critical });
    record(turn, { kind: 'damage', of: from, addends, outcome, damageType: type ?? damage.type });
  }
}

/** The further dice of a melee weapon's critical hit, which are not doubled. */
function brutalDice(turn: Turn, { damage, reach }: Attack): Addend[] {
  const { sides } = readFormula(damage?.dice ?? '');
  if (reach === undefined || sides === 0) return [];
  return criticalDiceOf(turn.sheet).flatMap(({ from, value }) =>
    throwDice(turn, `${value}d${sides}`, { from }),
  );
}

export function ammunitionOf({ term }: Attack): ItemId | undefined {
  const weapons: Partial<Record<ItemId, WeaponRow>> = WEAPONS;
  return term.kind === 'item' ? weapons[term.id]?.ammunition : undefined;
}

/** A hero with nothing to shoot is told so and rolls all the same: the table has the last word. */
function shoot(turn: Turn, attack: Attack): void {
  const id = ammunitionOf(attack);
  if (!id) return;
  const { character } = turn.hero;
  const held = character.items.find((item) => item.id === id && !item.stowed);
  const of = { kind: 'item', id } as const;
  if (!held) return turn.note('noAmmunition', { of });
  const left = held.count - 1;
  const items = character.items.flatMap((item) => {
    if (item !== held) return [item];
    return left > 0 ? [{ ...item, count: left }] : [];
  });
  turn.hero = { ...turn.hero, character: { ...character, items } };
  turn.note('shot', { of, amount: left });
}

/** The weapon of an entry, if it is an attack that may have hit. */
function weaponOf(sheet: FullSheet, entry: LogEntry | undefined): Attack | undefined {
  if (entry?.rolls[0]?.outcome === 'fumble') return undefined;
  return sheet.attacks.find(({ id }) => id === entry?.attack);
}

const isCritical = (entry: LogEntry | undefined): boolean =>
  entry?.rolls[0]?.outcome === 'critical';

export function ridersFor(sheet: FullSheet, entry: LogEntry | undefined): Rider[] {
  const attack = weaponOf(sheet, entry);
  if (!attack) return [];
  return rowsOf(RIDERS, sheet).flatMap(({ line, row }): Rider[] => {
    const { term } = line;
    if (!fits(row.on, attackOccasion(attack)) || entry?.rolls.some(({ of }) => of?.id === term.id))
      return [];
    const dice = line.dice ?? String(line.number);
    const most = row.slotDiceUpTo;
    if (!most) return [{ id: term.id, term, dice }];
    const { count, sides } = readFormula(dice);
    return slotsOf(sheet)
      .filter(({ left }) => left > 0)
      .flatMap(({ level }) => {
        const burnt = Math.min(count + level - 1, most);
        const rider = { id: term.id, term, slot: level };
        return [
          { ...rider, dice: `${burnt}d${sides}` },
          { ...rider, dice: `${burnt + 1}d${sides}`, againstUnholy: true as const },
        ];
      });
  });
}

export function addToHit(
  turn: Turn,
  entry: LogEntry | undefined,
  wish: ActionOf<'addToHit'>,
): Result {
  const rider = ridersFor(turn.sheet, entry).find(
    ({ id, slot, againstUnholy }) =>
      id === wish.id && slot === wish.slot && !againstUnholy === !wish.againstUnholy,
  );
  if (!rider) return refuse('heroes.noHit', {});
  const paid = rider.slot ? paySlot(turn, rider.slot) : ok();
  if (!paid.ok) return paid;
  const critical = isCritical(entry);
  const type = rowsOf(RIDERS, turn.sheet).find(({ line }) => line.term.id === rider.id)?.row.type;
  record(turn, {
    kind: 'damage',
    of: rider.term,
    addends: throwDice(turn, rider.dice, { critical }),
    outcome: critical ? 'critical' : undefined,
    damageType: type ?? weaponOf(turn.sheet, entry)?.damage?.type,
  });
  return ok();
}

export function canMakeCritical(sheet: FullSheet, entry: LogEntry | undefined): boolean {
  return weaponOf(sheet, entry)?.damage !== undefined && !isCritical(entry);
}

/** Rolls every damage die of the entry once more. The turn is left with all of the entry's rolls. */
export function makeCritical(turn: Turn, entry: LogEntry | undefined): Result {
  const attack = weaponOf(turn.sheet, entry);
  if (!entry || !attack || isCritical(entry)) return refuse('heroes.noHit', {});
  for (const roll of entry.rolls) {
    const more = roll.kind === 'damage' ? secondDice(turn, roll) : [];
    if (roll.kind === 'damage' && !roll.of) more.push(...brutalDice(turn, attack));
    const [first, ...rest] = roll.addends;
    record(turn, {
      ...roll,
      addends: first ? [first, ...more, ...rest] : more,
      outcome: 'critical',
    });
  }
  return ok();
}

function secondDice(turn: Turn, { addends }: LoggedRoll): Addend[] {
  const dice = addends[0]?.dice?.filter(({ dropped }) => !dropped) ?? [];
  return dice[0] ? throwDice(turn, `${dice.length}d${dice[0].sides}`) : [];
}
