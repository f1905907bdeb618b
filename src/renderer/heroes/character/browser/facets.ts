// The filters over a long list of spells or items.
import type { Term } from '#shared/heroes/character/terms';
import { CLASS_IDS } from '#shared/heroes/classes';
import { ARMOR, GEAR, PACKS, TOOLS, TRANSPORT, WEAPONS } from '#shared/heroes/srd/equipment/index';
import { SPELL_LEVELS } from '#shared/heroes/srd/levels';
import { SPELLS } from '#shared/heroes/srd/spells/index';
import { SCHOOLS, type Spell } from '#shared/heroes/srd/spells/spell';
import type { CharacterTexts } from '#shared/heroes/texts/character/index';
import { spellLevelName } from '#shared/heroes/texts/character/spells';

interface Filter {
  label: string;
  passes: (term: Term) => boolean;
}

export interface Facet {
  label: string;
  /** What stands for no filter. */
  any: string;
  filters: Filter[];
}

/** With the cantrips' 0. */
export const ALL_SPELL_LEVELS = [0, ...SPELL_LEVELS];

const MARKS = {
  damage: (spell) => spell.damage !== undefined,
  healing: (spell) => spell.healing !== undefined,
  bonusAction: (spell) => spell.time === 'bonus-action',
  reaction: (spell) => spell.time === 'reaction',
  ritual: (spell) => spell.ritual === true,
  concentration: (spell) => spell.concentration === true,
  noConcentration: (spell) => !spell.concentration,
} satisfies Record<string, (spell: Spell) => boolean>;

const SHELVES = {
  weapons: WEAPONS,
  armor: ARMOR,
  gear: GEAR,
  packs: PACKS,
  tools: TOOLS,
  transport: TRANSPORT,
};

const keysOf = <Table extends object>(table: Table): (keyof Table)[] =>
  Object.keys(table) as (keyof Table)[];

function spells(label: string, fits: (spell: Spell) => boolean): Filter {
  return { label, passes: (term) => term.kind === 'spell' && fits(SPELLS[term.id]) };
}

function allFacets(t: CharacterTexts): Facet[] {
  const words = t.editor.browser;
  const { schools } = t.character.spell;
  const levels = ALL_SPELL_LEVELS.map((n) =>
    spells(spellLevelName(t, n), ({ level }) => level === n),
  );
  const bySchool = SCHOOLS.map((id) => spells(schools[id], ({ school }) => school === id));
  const lists = CLASS_IDS.map((id) =>
    spells(t.heroes.classes[id], ({ classes }) => classes.includes(id)),
  );
  const marks = keysOf(MARKS).map((id) => spells(words.marks[id], MARKS[id]));
  const shelves = keysOf(SHELVES).map((id) => ({
    label: words.shelves[id],
    passes: (term: Term) => term.kind === 'item' && term.id in SHELVES[id],
  }));
  return [
    { ...words.facets.level, filters: levels },
    { ...words.facets.school, filters: bySchool },
    { ...words.facets.list, filters: lists },
    { ...words.facets.mark, filters: marks },
    { ...words.facets.shelf, filters: shelves },
  ];
}

/** Only the filters that find something, and the facets that can tell these terms apart. */
export function facetsFor(t: CharacterTexts, terms: readonly Term[]): Facet[] {
  return allFacets(t)
    .map((facet) => ({
      ...facet,
      filters: facet.filters.filter(({ passes }) => terms.some(passes)),
    }))
    .filter(
      ({ filters }) => filters.length > 1 && !filters.some(({ passes }) => terms.every(passes)),
    );
}
