// The long parts of a sheet as plain data, which paper, Markdown and text each dress in their way.
import type { FullSheet, SpellLine } from '../../character/sheet';
import type { Term } from '../../character/terms';
import type { Entry } from '../srd/entry';
import { attackLine } from './attacks';
import { explainFigure } from './figures';
import type { CharacterTexts } from './index';
import { coinsText } from './measures';
import {
  countedName,
  featureFigures,
  itemPlace,
  loadText,
  personFacts,
  proficiencyFacts,
  senseFacts,
  type Fact,
} from './sheet';
import { spellFactsLine, spellFigures, spellLevelName, spellOrigin } from './spells';
import { nameOf, resourceNameOf, textOf } from './terms';

export interface Passage {
  name?: string;
  /** What it comes to for this hero: "DC 13 DEX, 8d6 fire". */
  figures?: string;
  /** Where it comes from, or where it is kept. */
  aside?: string;
  /** A spell's time, range, components and duration. */
  facts?: string;
  /** It may be the player's own, and have several lines. */
  text?: string;
  /** Only for a spell that the hero may prepare or not. */
  prepared?: boolean;
}

export interface Section {
  title: string;
  aside?: string;
  passages: Passage[];
}

export const joined = (parts: unknown[], joint = ', '): string => parts.filter(Boolean).join(joint);

export const asPassage = ({ label, text }: Fact): Passage => ({ name: label, text });

/** What a player looks things up in: all but the figures at the head of the sheet. */
export function referenceSections(t: CharacterTexts, sheet: FullSheet): Section[] {
  const { headings } = t.character;
  const { notes } = sheet.person;
  const training = [...senseFacts(t, sheet), ...proficiencyFacts(t, sheet)];
  const sections = [
    { title: headings.features, passages: featurePassages(t, sheet) },
    { title: headings.training, passages: training.map(asPassage) },
    equipmentSection(t, sheet),
    { title: headings.person, passages: personFacts(t, sheet).map(asPassage) },
    ...spellSections(t, sheet),
    { title: headings.notes, passages: notes ? [{ text: notes }] : [] },
  ];
  return sections.filter(({ passages }) => passages.length > 0);
}

export function attackSection(t: CharacterTexts, sheet: FullSheet): Section {
  const { attacks, attacksPerAction, criticalFrom } = sheet;
  const words = t.character.attack;
  return {
    title: t.character.headings.attacks,
    aside: joined([
      attacksPerAction > 1 && words.perAction(attacksPerAction),
      criticalFrom < 20 && words.criticalFrom(criticalFrom),
    ]),
    passages: attacks.map((attack) => ({ text: attackLine(t, attack) })),
  };
}

/** Spell slots and limited uses: how many are left, and which rest brings them back. */
export function poolSection(t: CharacterTexts, sheet: FullSheet): Section {
  const { headings, spell, rests } = t.character;
  const pools = [
    ...sheet.resources.map((pool) => ({ ...pool, name: resourceNameOf(t, pool.term) })),
    ...(sheet.spellcasting?.slots ?? []).map((pool) => ({
      ...pool,
      name: spell.slots(pool.level),
    })),
  ];
  return {
    title: headings.resources,
    passages: pools.map(({ name, left, max, rest }) => ({
      name,
      figures: `${left}/${max.value}`,
      aside: rests[rest],
    })),
  };
}

const explained = ({ name, summary }: Entry): Passage => ({ name, text: summary });

/** What the properties of the hero's weapons mean. */
export function propertySection(t: CharacterTexts, { attacks }: FullSheet): Section {
  const used = new Set(attacks.flatMap(({ properties }) => properties));
  used.delete('monk');
  const passages = [...used].map((property) => explained(t.srd.weaponProperties[property]));
  return { title: t.character.paper.properties, passages };
}

export function conditionSection({ srd, character }: CharacterTexts): Section {
  const passages = Object.values(srd.conditions).map(explained);
  return { title: character.headings.conditions, passages };
}

function featurePassages(t: CharacterTexts, { features }: FullSheet): Passage[] {
  const sourceName = (source: Term): string =>
    source.kind === 'background' ? t.heroes.sheet.background : nameOf(t, source);
  return features.map((feature) => ({
    name: nameOf(t, feature.term),
    figures: featureFigures(t, feature),
    aside:
      feature.source &&
      joined([sourceName(feature.source), feature.level > 1 && feature.level], ' '),
    text: textOf(t, feature),
  }));
}

function equipmentSection(t: CharacterTexts, sheet: FullSheet): Section {
  const { headings, figures, pounds } = t.character;
  const items = sheet.items.map((item) => ({
    name: countedName(t, item),
    aside: joined([itemPlace(t, sheet, item), item.weight > 0 && pounds(item.weight)]),
    text: item.contents?.map((part) => countedName(t, part)).join(', ') ?? textOf(t, item),
  }));
  return {
    title: headings.equipment,
    aside: loadText(t, sheet),
    passages: [
      { name: headings.coins, figures: coinsText(t, sheet.coins) },
      { name: figures.armorClass, figures: explainFigure(t, sheet.armorClass) },
      ...items,
    ],
  };
}

/** By level, and within a level by the reader's alphabet. */
export function sortedSpells(t: CharacterTexts, { spells }: FullSheet): SpellLine[] {
  const { compare } = new Intl.Collator(t.language);
  return spells.toSorted(
    (a, b) => a.level - b.level || compare(nameOf(t, a.term), nameOf(t, b.term)),
  );
}

function spellSections(t: CharacterTexts, sheet: FullSheet): Section[] {
  const spells = sortedSpells(t, sheet);
  return [...new Set(spells.map(({ level }) => level))].map((level) => ({
    title: level === 0 ? spellLevelName(t, 0) : t.character.spell.ofLevel(level),
    passages: spells
      .filter((spell) => spell.level === level)
      .map((spell) => ({
        name: nameOf(t, spell.term),
        figures: spellFigures(t, spell),
        aside: spellOrigin(t, spell),
        facts: spellFactsLine(t, spell),
        text: textOf(t, spell),
        prepared: ['prepared', 'unprepared'].includes(spell.status)
          ? spell.status === 'prepared'
          : undefined,
      })),
  }));
}
