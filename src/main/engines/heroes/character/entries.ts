// Looks up an item or a spell by its id: in the tables, or among the player's own entries.
import type { Character, OwnItem, OwnSpell } from '#shared/heroes/character/model';
import type { Term } from '#shared/heroes/character/terms';
import {
  ARMOR,
  isItemId,
  ITEMS,
  PACKS,
  WEAPONS,
  type ArmorKind,
  type ArmorRow,
  type PackRow,
  type WeaponRow,
} from '#shared/heroes/srd/equipment/index';
import { SPELL_IDS, SPELLS } from '#shared/heroes/srd/spells/index';
import type { Spell } from '#shared/heroes/srd/spells/spell';

export type Weapon = Omit<WeaponRow, 'cost' | 'weight'> & { bonus?: number };
type Armor = Omit<ArmorRow, 'cost' | 'weight'>;

export interface Item {
  term: Term;
  /** Of one piece. */
  weight: number;
  weapon?: Weapon;
  armor?: Armor;
  contents?: PackRow['contents'];
  own?: OwnItem;
}

export interface SpellEntry {
  term: Term;
  level: number;
  row?: Spell;
  own?: OwnSpell;
}

const DEXTERITY_CAPS: Record<ArmorKind, number | null> = {
  light: null,
  medium: 2,
  heavy: 0,
  shield: 0,
};

const SPELL_ENTRIES = new Map<string, SpellEntry>(
  SPELL_IDS.map((id) => [
    id,
    { term: { kind: 'spell', id }, level: SPELLS[id].level, row: SPELLS[id] },
  ]),
);

export function ownTerm({ id, name }: { id: string; name: string }): Term {
  return { kind: 'own', id, name };
}

export function itemOf({ ownItems }: Character, id: string | undefined): Item | undefined {
  if (id !== undefined && isItemId(id)) {
    const { weight, bundle = 1 } = ITEMS[id];
    return {
      term: { kind: 'item', id },
      weight: weight / bundle,
      weapon: rowOf<Weapon>(WEAPONS, id),
      armor: rowOf<Armor>(ARMOR, id),
      contents: rowOf<PackRow>(PACKS, id)?.contents,
    };
  }
  const own = ownItems?.find((item) => item.id === id);
  if (!own) return undefined;
  const armor = own.armor && {
    strength: 0,
    stealthDisadvantage: false,
    ...own.armor,
    dexterityCap: DEXTERITY_CAPS[own.armor.kind],
  };
  return { term: ownTerm(own), weight: own.weight ?? 0, weapon: own.weapon, armor, own };
}

/** The first place that an item can be worn or held in. */
export function placeOf({ armor, weapon }: Item): 'armor' | 'shield' | 'mainHand' | undefined {
  if (armor) return armor.kind === 'shield' ? 'shield' : 'armor';
  return weapon && 'mainHand';
}

export function spellOf({ ownSpells }: Character, id: string): SpellEntry | undefined {
  const known = SPELL_ENTRIES.get(id);
  if (known) return known;
  const own = ownSpells?.find((spell) => spell.id === id);
  return own && ownSpellEntry(own);
}

/** Those of the tables, and then the player's own. */
export function everySpell({ ownSpells = [] }: Character): SpellEntry[] {
  return [...SPELL_ENTRIES.values(), ...ownSpells.map(ownSpellEntry)];
}

function ownSpellEntry(own: OwnSpell): SpellEntry {
  return { term: ownTerm(own), level: own.level, own };
}

/** An id comes from a file, where it may be `constructor`. */
export function rowOf<Row>(table: Readonly<Record<string, Row>>, id: string): Row | undefined {
  return Object.hasOwn(table, id) ? table[id] : undefined;
}
