import type { SpellLine, SpellRoll, Way } from '#shared/heroes/character/sheet';
import type { Edge, Heading, LoggedRoll } from '#shared/heroes/play/log';
import type { SpellId } from '#shared/heroes/srd/spells/index';
import { sum } from '#shared/lists';
import { ok, refuse, type Result } from '#shared/result';
import { spellRollsAt } from '../character/spellRolls';
import { judgeAttack } from './attacks';
import { beginEffect, concentrate } from './effects';
import { gainTemporary } from './hitPoints';
import { acting, effectOf } from './influences';
import { partsOf, poolOf, slotsOf } from './lines';
import { pay, paySlot } from './pools';
import { D20, record, rollTest, throwDice } from './rolls';
import { SPELL_EFFECTS, type SpellEffect } from './tables/spells';
import type { Turn } from './turn';

export function spellEffectOf({ term }: Pick<SpellLine, 'term'>): SpellEffect | undefined {
  return term.kind === 'spell' ? SPELL_EFFECTS[term.id as SpellId] : undefined;
}

export function cast(turn: Turn, spell: SpellLine, way: Way, edge?: Edge): Result<Heading> {
  if (turn.is('noSpells')) return refuse('heroes.raging', {});
  const paid = payFor(turn, spell, way);
  if (!paid.ok) return paid;
  if ((spell.row ?? spell.own)?.concentration) concentrate(turn, spell.term);

  const slot = typeof way === 'number' ? way : undefined;
  const effect = spellEffectOf(spell)?.onCaster && effectOf(turn.sheet, spell.term.id);
  // The dice of a mark or a favour are rolled with each blow, and not at its casting.
  if (effect) beginEffect(turn, effect);
  else rollSpell(turn, spell, slot, edge);

  const gained = turn.rolls.find(({ kind }) => kind === 'temporary');
  if (gained && spell.row?.range === 'self') gainTemporary(turn, gained.total);
  return ok({ deed: 'cast', of: spell.term, slot });
}

function payFor(turn: Turn, spell: SpellLine, way: Way): Result {
  const uses = poolOf(turn.sheet, spell.resource);
  if (way === 'ritual') turn.note('ritual');
  const costsAUse = way === 'free' || (way !== 'ritual' && spell.use === 'longRestWithSlot');
  const paid = uses && costsAUse ? pay(turn, uses) : ok();
  if (!paid.ok) return paid;
  if (typeof way !== 'number')
    return spell.ways.includes(way) ? ok() : refuse('heroes.cannotCast', {});

  const spent = slotsOf(turn.sheet).some(({ level, left }) => level === way && left === 0);
  return spell.ways.includes(way) || spent ? paySlot(turn, way) : refuse('heroes.cannotCast', {});
}

/** Each beam has its own attack and its own damage. */
export function rollSpell(turn: Turn, spell: SpellLine, slot?: number, edge?: Edge): void {
  const { rolls, shots = 1 } = spellRollsAt(turn.hero, spell.term.id, slot);
  const { save, toHit } = spell;
  if (save) turn.note('targetSaves', { ability: save.ability, amount: save.difficulty });
  for (let shot = 0; shot < shots; shot++) {
    const outcome = toHit === undefined ? undefined : rollToHit(turn, toHit, edge).outcome;
    if (outcome === 'fumble') continue;
    for (const roll of rolls) rollEffect(turn, spell, roll, outcome === 'critical');
  }
}

function rollToHit(turn: Turn, toHit: number, edge?: Edge): LoggedRoll {
  const usual = turn.sheet.spellcasting?.attack;
  // A spell from the hero's race has its own ability, and its bonus comes whole.
  const parts =
    usual?.value === toHit
      ? partsOf(usual)
      : [{ from: { kind: 'rule', id: 'base' } as const, value: toHit }];
  return rollTest(turn, {
    test: { parts },
    occasion: { roll: 'attack' },
    edge,
    judge: judgeAttack(D20),
  });
}

function rollEffect(turn: Turn, spell: SpellLine, roll: SpellRoll, criticalHit: boolean): void {
  const kind = roll.kind === 'damage' ? roll.kind : (spell.row?.healing?.as ?? roll.kind);
  const critical = criticalHit && kind === 'damage';
  const [supreme] = kind === 'healing' ? acting(turn.influences, 'highestHealing') : [];
  record(turn, {
    kind,
    addends: [
      ...throwDice(turn, roll.dice, { critical, highest: supreme !== undefined }),
      { value: roll.bonus - sum(roll.parts.map(({ value }) => value)) },
      ...roll.parts,
    ],
    causes: supreme && [{ from: supreme.from, does: 'maximum' }],
    outcome: critical ? 'critical' : undefined,
    damageType: roll.damageType,
  });
}
