// The dice of a spell, in the hands of one hero.
import type { Ability } from '#shared/heroes/abilities';
import type { CompleteHero } from '#shared/heroes/character/complete';
import type { Part, SpellLine, SpellRoll } from '#shared/heroes/character/sheet';
import { DAMAGE_TYPES, type DamageType } from '#shared/heroes/srd/damageTypes';
import { CANTRIP_GROWTH_LEVELS, type Amount, type Spell } from '#shared/heroes/srd/spells/spell';
import { Ledger, totalOf } from './ledger';
import { heldSpells, type HeldSpell } from './spellcasting';
import { slotsAt } from './steps';
import { careerOf } from './walk';

export type Rolls = Pick<SpellLine, 'rolls' | 'shots'>;

/** With no slot given, at the level at which the spell is usually cast. */
export function spellRollsAt(hero: CompleteHero, id: string, slot?: number): Rolls {
  const career = careerOf(hero);
  const spell = heldSpells(career).find(({ term }) => term.id === id);
  return spell ? rollsOf(new Ledger(career), spell, slot) : { rolls: [] };
}

/** A hero with no spellcasting casts a spell that it was given with its best mental ability. */
export function castingAbility(ledger: Ledger, { ability }: HeldSpell): Ability {
  const mental: Ability[] = ['intelligence', 'wisdom', 'charisma'];
  return (
    ability ??
    ledger.career.casting?.ability ??
    mental.reduce((best, next) => (ledger.modifier(next) > ledger.modifier(best) ? next : best))
  );
}

export function rollsOf(ledger: Ledger, spell: HeldSpell, slot = usualSlot(ledger, spell)): Rolls {
  const { row, own } = spell;
  if (!row) {
    if (!own?.dice) return { rolls: [] };
    const { dice, damageType } = own;
    return {
      rolls: [{ kind: damageType ? 'damage' : 'other', dice, bonus: 0, parts: [], damageType }],
    };
  }
  const above = Math.max(slot - row.level, 0);
  const growth = CANTRIP_GROWTH_LEVELS.filter((level) => level <= ledger.level).length;
  const ability = castingAbility(ledger, spell);
  const modifier: Part = {
    from: { kind: 'ability', id: ability },
    value: ledger.modifier(ability),
  };

  const roll = (kind: SpellRoll['kind'], amount: Amount, more: Part[] = []): SpellRoll => {
    const { dice, flat = 0, perSlot = {} } = amount;
    const steps = Math.floor(above / (perSlot.every ?? 1));
    const added = steps * (perSlot.dice ?? 0) + (row.growth === 'dice' ? growth : 0);
    const parts = amount.modifier ? [modifier, ...more] : more;
    return {
      kind,
      dice: dice ? `${dice[0] + added}d${dice[1]}` : '0',
      bonus: flat + steps * (perSlot.flat ?? 0) + totalOf(parts),
      parts,
    };
  };

  const rolls: SpellRoll[] = (row.damage ?? []).map((damage, index) => ({
    ...roll('damage', damage, index === 0 ? damageBonuses(ledger, spell) : []),
    damageType: DAMAGE_TYPES.find((type) => type === damage.type),
  }));
  if (row.healing?.as) rolls.push(roll('other', row.healing));
  else if (row.healing) rolls.push(roll('healing', row.healing, healingBonuses(ledger, slot)));
  if (row.pool) rolls.push(roll('other', row.pool));
  return { rolls, shots: shotsOf(row, above, growth) };
}

/** What features add to a spell's first roll of damage. */
export function damageBonuses(ledger: Ledger, { term, row }: HeldSpell): Part[] {
  const ancestry = ledger.career.grants('ancestry')[0]?.effect.type;
  const deals = (type?: DamageType): boolean => !!row?.damage?.some((one) => one.type === type);
  // Such a bonus goes to one roll, which is not every ray of a spell that aims each apart.
  const hasOneRoll = !(row?.shots && row.attack);
  return ledger.career
    .grants('spellDamage')
    .filter(({ effect: { only } }) => {
      if (typeof only === 'object') return only.spell === term.id;
      return hasOneRoll && (only === 'ancestry' ? deals(ancestry) : row?.school === only);
    })
    .map(({ effect, source }) => ({ from: source, value: ledger.modifier(effect.ability) }));
}

function healingBonuses({ career }: Ledger, slot: number): Part[] {
  return career
    .grants('spellHealing')
    .map(({ effect, source }) => ({ from: source, value: effect.amount + slot }));
}

function shotsOf(row: Spell, above: number, growth: number): number | undefined {
  if (!row.shots) return undefined;
  return row.shots.count + (row.growth === 'shots' ? growth : above * (row.shots.perSlot ?? 0));
}

function usualSlot({ career: { casting }, level }: Ledger, spell: HeldSpell): number {
  const takesSlot = spell.level > 0 && (spell.ready || spell.use === 'longRestWithSlot');
  const pactSlot = takesSlot && casting?.slots === 'pact' ? slotsAt(casting, level).length : 0;
  return Math.max(spell.level, pactSlot, spell.castAt ?? 0);
}
