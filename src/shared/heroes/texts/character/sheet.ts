// The lines of a complete character's sheet, other than its attacks and spells.
import { capitalize } from '../../../texts/grammar';
import type { Line } from '../../character/model';
import type { FeatureLine, FullSheet, ItemLine } from '../../character/sheet';
import type { Term } from '../../character/terms';
import type { CharacterTexts } from './index';
import { diceText } from './measures';
import { nameOf, namesOf } from './terms';

export interface Fact {
  label: string;
  text: string;
}

export const withText = (facts: Fact[]): Fact[] => facts.filter(({ text }) => text);

/** "Hill Dwarf · Cleric 5 · Life Domain". */
export function titleOf(t: CharacterTexts, sheet: FullSheet): string {
  const { races, classes } = t.heroes;
  const subclass = sheet.subclass && t.srd.subclasses[sheet.subclass].name;
  return [races[sheet.race], `${classes[sheet.class]} ${sheet.level}`, subclass]
    .filter(Boolean)
    .join(' · ');
}

export function backgroundText(t: CharacterTexts, sheet: FullSheet): string {
  const { backgroundName, past, background } = sheet;
  if (backgroundName) return backgroundName;
  if (past) return t.srd.features[past].name;
  return background ? t.heroes.backgrounds[background] : '';
}

/** In the order of the reader's alphabet. */
export function sortedSkills(t: CharacterTexts, { skills }: FullSheet): FullSheet['skills'] {
  const names = t.heroes.skills;
  return skills.toSorted((a, b) => names[a.id].localeCompare(names[b.id], t.language));
}

/** What a feature comes to for this hero: "3d6", "DC 13", or what was picked for it. */
export function featureFigures(t: CharacterTexts, feature: FeatureLine): string {
  const { dice, number, difficulty, picks } = feature;
  const figures = [
    dice && diceText(t, dice),
    number?.toString(),
    difficulty && t.character.difficulty(difficulty.value),
    namesOf(t, picks),
  ];
  return figures.filter(Boolean).join(', ');
}

/** "Arrow ×20". */
export function countedName(t: CharacterTexts, item: { term: Term; count: number }): string {
  return nameOf(t, item.term) + (item.count === 1 ? '' : `\u00a0×${t.format.number(item.count)}`);
}

/** "worn", "in hand", "left at camp", or nothing for what is only carried. */
export function itemPlace(t: CharacterTexts, { worn }: FullSheet, item: ItemLine): string {
  const { id } = item.term;
  const words = t.character.item;
  if (item.stowed) return words.stowed;
  if (id === worn.armor) return words.worn;
  return [worn.shield, worn.mainHand, worn.offHand].includes(id) ? words.inHand : '';
}

/** "62 lb of 210 lb". */
export function loadText({ character }: CharacterTexts, sheet: FullSheet): string {
  return character.load(character.pounds(sheet.weight), character.pounds(sheet.capacity.value));
}

/** Armour, weapons, tools and languages: those of which the hero has any. */
export function proficiencyFacts(t: CharacterTexts, { proficiencies }: FullSheet): Fact[] {
  return withText(
    (['armor', 'weapons', 'tools', 'languages'] as const).map((kind) => ({
      label: t.character.headings[kind],
      text: namesOf(t, proficiencies[kind]),
    })),
  );
}

/** Senses, resistances and immunities: those of which the hero has any. */
export function senseFacts({ srd, character }: CharacterTexts, sheet: FullSheet): Fact[] {
  const senses = sheet.senses.map(({ id, feet }) => `${srd.senses[id]} ${character.feet(feet)}`);
  return withText([
    { label: character.headings.senses, text: senses.join(', ') },
    ...(['resistances', 'immunities'] as const).map((kind) => ({
      label: character.headings[kind],
      text: capitalize(sheet[kind].map((type) => srd.damageTypes[type]).join(', ')),
    })),
  ]);
}

/** A line of personality: one from `table`, or the player's own. */
export function lineText<Id extends string>(table: Record<Id, string>, line?: Line<Id>): string {
  return typeof line === 'string' ? table[line] : (line?.text ?? '');
}

/** Traits, ideal, bond and flaw: those that are filled in. */
export function personFacts({ srd, character }: CharacterTexts, { person }: FullSheet): Fact[] {
  const { traits, ideals, bonds, flaws } = srd.personality;
  const labels = character.headings;
  const ownTraits = (person.traits ?? []).map((line) => lineText(traits, line));
  return withText([
    { label: labels.traits, text: ownTraits.join(' ') },
    { label: labels.ideal, text: lineText(ideals, person.ideal) },
    { label: labels.bond, text: lineText(bonds, person.bond) },
    { label: labels.flaw, text: lineText(flaws, person.flaw) },
  ]);
}
