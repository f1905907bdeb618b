// The columns that a complete character adds to the CSV. Like the rest, they hold ids.
import { ABILITIES } from '#shared/heroes/abilities';
import { formula } from '#shared/heroes/character/formula';
import type { Line } from '#shared/heroes/character/model';
import type { Attack, FullSheet, SpellLine } from '#shared/heroes/character/sheet';
import type { Term } from '#shared/heroes/character/terms';
import { sum } from '#shared/lists';
import { COINS, type Coin } from '#shared/heroes/srd/equipment/coins';
import type { CsvRow } from '../csv';
import { isCounted } from './sheetJson';

type Cell = (sheet: FullSheet) => CsvRow[number];

/** The player's own entry goes by its name. */
const idOf = (term: Term): string => (term.kind === 'own' ? term.name : term.id);
const list = (entries: readonly (string | number)[]): string => entries.join('; ');
const wordsOf = (line?: Line<string>): string =>
  typeof line === 'object' ? line.text : (line ?? '');

function spells(fits: (spell: SpellLine) => boolean): Cell {
  return (sheet) => list(sheet.spells.filter(fits).map(({ term }) => idOf(term)));
}

function attackOf({ term, grip, toHit, save, damage }: Attack): string {
  const hit = toHit
    ? `${toHit.value < 0 ? '' : '+'}${toHit.value}`
    : save && `DC${save.difficulty.value}`;
  const dice = damage && formula(damage.dice, damage.bonus.value);
  return [idOf(term), grip, hit, dice, damage?.type].filter(Boolean).join(' ');
}

function ownEntriesOf({ features, spells, items }: FullSheet): string {
  const owned = [...features, ...spells, ...items].flatMap(({ own }) => (own?.text ? own : []));
  return owned.map(({ name, text }) => `${name}: ${text}`).join('\n');
}

const CELLS: Record<string, Cell> = {
  level: ({ level }) => level,
  subclass: ({ subclass }) => subclass,
  experience: ({ experience }) => experience?.points,
  proficiencyBonus: ({ proficiencyBonus }) => proficiencyBonus.value,
  currentHitpoints: ({ vitals }) => vitals.hitPoints,
  saves: ({ abilities }) => list(ABILITIES.map((id) => `${id} ${abilities[id].save.value}`)),
  skillBonuses: ({ skills }) => list(skills.map(({ id, bonus }) => `${id} ${bonus.value}`)),
  attacks: ({ attacks }) => list(attacks.map(attackOf)),
  features: ({ features }) => list(features.map(({ term }) => idOf(term))),
  resources: ({ resources }) =>
    list(resources.map(({ term, left, max }) => `${idOf(term)} ${left}/${max.value}`)),
  spellSaveDc: ({ spellcasting }) => spellcasting?.save.value,
  spellAttack: ({ spellcasting }) => spellcasting?.attack.value,
  slots: ({ spellcasting }) =>
    list((spellcasting?.slots ?? []).map(({ level, max }) => `L${level} ${max.value}`)),
  cantrips: spells((spell) => isCounted(spell) && spell.level === 0),
  spells: spells((spell) => isCounted(spell) && spell.level > 0),
  bonusSpells: spells(({ status }) => status === 'bonus'),
  spellbook: spells(({ inSpellbook }) => inSpellbook === true),
  equipment: ({ items }) => list(items.map(({ term, count }) => `${idOf(term)} ${count}`)),
  gold: ({ coins }) =>
    sum(Object.entries(coins).map(([coin, count]) => COINS[coin as Coin] * count)) / COINS.gp,
  proficiencies: ({ proficiencies: { armor, weapons, tools } }) =>
    list([...armor, ...weapons, ...tools].map(idOf)),
  languages: ({ proficiencies }) => list(proficiencies.languages.map(idOf)),
  senses: ({ senses }) => list(senses.map(({ id, feet }) => `${id} ${feet}`)),
  resistances: ({ resistances }) => list(resistances),
  immunities: ({ immunities }) => list(immunities),
  alignment: ({ person }) => person.alignment,
  traits: ({ person }) => list((person.traits ?? []).map(wordsOf)),
  ideal: ({ person }) => wordsOf(person.ideal),
  bond: ({ person }) => wordsOf(person.bond),
  flaw: ({ person }) => wordsOf(person.flaw),
  ownEntries: ownEntriesOf,
  notes: ({ person }) => person.notes,
};

export const CHARACTER_HEADER = Object.keys(CELLS);

/** For a hero with no level, they are empty. */
export function characterCells(sheet?: FullSheet): CsvRow {
  return Object.values(CELLS).map((cell) => sheet && cell(sheet));
}
