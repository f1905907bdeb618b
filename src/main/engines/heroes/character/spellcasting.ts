// A class's spellcasting, and how each spell has come to the hero.
import type { Figure, SpellLine, Spellcasting } from '#shared/heroes/character/sheet';
import type { Term } from '#shared/heroes/character/terms';
import type { Casting, SpellcastingEffect } from '#shared/heroes/srd/effects';
import { SPELL_LEVELS } from '#shared/heroes/srd/levels';
import type { Career } from './career';
import { spellOf, type SpellEntry } from './entries';
import { rulePart, type Ledger } from './ledger';
import { isInSpellbook } from './spellOptions';
import { slotsAt } from './steps';

/** A spell with all that its sources, which may be several, say about it. */
export interface HeldSpell extends SpellEntry, Casting {
  status: SpellLine['status'];
  source?: Term;
  /** It can be cast with any slot, and not only in the way of its `use`. */
  ready: boolean;
  /** Its `use` holds only while it is ready. */
  mastered?: true;
  inSpellbook?: true;
  learned?: true;
}

/** Cast as the class casts. */
const READY = { ready: true, ability: undefined };

export function heldSpells(career: Career): HeldSpell[] {
  const { character } = career.hero;
  const held = new Map<string, HeldSpell>();
  const add = (id: string, change: (spell: HeldSpell) => Partial<HeldSpell>): void => {
    const entry = spellOf(character, id);
    if (!entry) return;
    const { term, level, row, own } = entry;
    const spell = held.get(id) ?? { term, level, row, own, status: 'unprepared', ready: false };
    held.set(id, Object.assign(spell, change(spell)));
  };
  const give = (
    id: string,
    source: Term,
    { use, ability, castAt }: Casting,
    ready: boolean,
  ): void =>
    add(id, (spell) => ({
      status: spell.status === 'known' ? 'known' : 'bonus',
      ready: ready || spell.ready,
      source,
      use: use ?? spell.use,
      // A spell that the class knows too is cast as the class casts.
      ability: spell.ready ? undefined : ability,
      castAt,
    }));

  for (const { effect, source } of career.grants('spells')) {
    for (const [level, ids] of Object.entries(effect.spells)) {
      if (Number(level) <= career.level)
        for (const id of ids) give(id, source, effect, !effect.use);
    }
  }
  for (const { effect, source, picks } of career.questions) {
    if (effect.topic !== 'spell') continue;
    const { as, use, from } = effect;
    for (const id of picks) {
      if (as === 'bonus') give(id, source, effect, !use || from === 'spellbook');
      else if (as === 'known') add(id, () => ({ ...READY, status: 'known' }));
      else add(id, () => (as === 'mastered' ? { use, mastered: true } : {}));
    }
  }
  for (const id of character.learned ?? []) {
    add(id, (spell) => {
      const isGift = !spell.ready && !isInSpellbook(spell, career);
      return isGift ? { ...READY, status: 'bonus', learned: true } : { learned: true };
    });
  }
  for (const id of character.prepared ?? []) {
    add(id, (spell) => (spell.ready ? {} : { ...READY, status: 'prepared' }));
  }

  const spells = [...held.values()];
  for (const spell of spells) if (isInSpellbook(spell, career)) spell.inSpellbook = true;
  return spells.sort((one, other) => one.level - other.level);
}

export function spellcastingOf(ledger: Ledger, spells: HeldSpell[]): Spellcasting | undefined {
  const [grant] = ledger.career.grants('spellcasting');
  if (!grant) return undefined;
  const { effect: casting, source } = grant;
  const { ability, list, prepares } = casting;
  const counts = slotsAt(casting, ledger.level);
  const slots = SPELL_LEVELS.map((level) => {
    const max = ledger.figure(`slots.${level}`, [{ from: source, value: counts[level - 1] ?? 0 }]);
    return { ...ledger.pool(max.id, max, casting.slots === 'pact' ? 'short' : 'long'), level };
  });
  return {
    ability,
    list,
    save: ledger.figure('spellSave', ledger.difficultyParts(ability)),
    attack: ledger.figure('spellAttack', ledger.testParts(ability, true)),
    slots: slots.filter(({ max, left }) => max.value > 0 || max.overridden || left > 0),
    prepares: prepares && {
      count: spells.filter(({ status }) => status === 'prepared').length,
      max: mostPrepared(ledger, casting),
      from: prepares.from,
    },
  };
}

export function mostPrepared(ledger: Ledger, { ability, prepares }: SpellcastingEffect): Figure {
  const modifier = ledger.abilityPart(ability);
  const share = Math.floor(ledger.level * (prepares?.perLevel ?? 0));
  const atLeastOne = Math.max(share, 1 - modifier.value);
  return ledger.figure('prepared', [rulePart('level', atLeastOne), modifier]);
}
