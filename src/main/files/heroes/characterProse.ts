// A complete character as plain text and as Markdown: the same outline, dressed in two ways.
import { ABILITIES } from '#shared/heroes/abilities';
import type { FullSheet, Test } from '#shared/heroes/character/sheet';
import { nameIn } from '#shared/heroes/hero';
import {
  castingFacts,
  figureFact,
  hitDiceText,
  identityFacts,
  mainFigures,
  markedText,
  overrideNote,
  provenanceOf,
} from '#shared/heroes/texts/character/head';
import type { CharacterTexts } from '#shared/heroes/texts/character/index';
import {
  attackSection,
  joined,
  poolSection,
  referenceSections,
  type Passage,
  type Section,
} from '#shared/heroes/texts/character/outline';
import { sortedSkills, titleOf, withText, type Fact } from '#shared/heroes/texts/character/sheet';
import { nameOf } from '#shared/heroes/texts/character/terms';
import { diceOf, signed } from '#shared/heroes/texts/phrases';
import { table } from '#shared/texts/table';
import { escapeControls, escapeMarkdownLine } from './escapes';

const linesOf = (text: string): string[] => text.replaceAll('\t', ' ').split(/\r\n|\r|\n/);

export function characterAsText(t: CharacterTexts, sheet: FullSheet): string {
  const sections = sectionsOf(t, sheet).map(({ title, aside, passages }) => {
    const lines = passages.flatMap((passage) => {
      const [first = '', ...rest] = linesOf(passageText(t, passage, passage.name));
      return [`  ${first}`, ...rest.map((line) => `    ${line}`)];
    });
    return ['', withAside(title.toUpperCase(), aside), ...lines];
  });
  const lines = [
    `${nameIn(t.language, sheet.name)} — ${titleOf(t, sheet)}`,
    ...linesOf(table(abilityRows(t, sheet, '(', ')'))).map((row) => `  ${row}`),
    ...factLines(t, sheet),
    ...sections.flat(),
  ];
  return `${lines.map(escapeControls).join('\n')}\n`;
}

export function characterAsMarkdown(t: CharacterTexts, sheet: FullSheet): string {
  const escape = escapeMarkdownLine;
  const [head = [], ...rows] = abilityRows(t, sheet, '~~', '~~');
  const cells = (row: string[]): string => `| ${row.join(' | ').replaceAll('*', '\\*')} |`;
  const sections = sectionsOf(t, sheet).flatMap(({ title, aside, passages }) => [
    `### ${escape(withAside(title, aside))}`,
    passages.map((passage) => `- ${passageAsMarkdown(t, passage)}`).join('\n'),
  ]);
  const blocks = [
    `## ${escape(nameIn(t.language, sheet.name))}`,
    titleOf(t, sheet),
    [head, ['---', '--:', '--:', '--:', '---'], ...rows].map(cells).join('\n'),
    factLines(t, sheet)
      .map((line) => `- ${escape(line)}`)
      .join('\n'),
    ...sections,
  ];
  return `${blocks.join('\n\n')}\n`;
}

function passageAsMarkdown(t: CharacterTexts, passage: Passage): string {
  // Two spaces end a line without ending its item of the list.
  const escape = (text = ''): string => linesOf(text).map(escapeMarkdownLine).join('  \n  ');
  const { name, figures, aside, facts, text } = passage;
  const escaped = {
    ...passage,
    figures: escape(figures),
    aside: escape(aside),
    facts: escape(facts),
    text: escape(text),
  };
  return passageText(t, escaped, name && `**${escape(name)}**`);
}

/** "Fireball (prepared): DC 15 DEX, 8d6 fire — action · 150 ft — A bright streak…" */
function passageText(t: CharacterTexts, passage: Passage, name?: string): string {
  const { figures, aside, facts, text, prepared } = passage;
  const { statuses } = t.character.spell;
  const status = prepared !== undefined && statuses[prepared ? 'prepared' : 'unprepared'];
  const head = name && withAside(name, joined([status, aside]));
  return joined([head, joined([figures, facts, text], ' — ')], ': ');
}

const withAside = (text: string, aside?: string): string => (aside ? `${text} (${aside})` : text);

function abilityRows(t: CharacterTexts, sheet: FullSheet, open: string, close: string): string[][] {
  const words = t.heroes.sheet;
  const rows = ABILITIES.map((ability) => {
    const line = sheet.abilities[ability];
    return [
      t.heroes.abilities[ability],
      markedText(line.score),
      signed(line.modifier),
      markedText(line.save),
      diceOf(line, open, close),
    ];
  });
  return [
    [words.ability, words.score, words.modifier, t.character.paper.save, words.dice],
    ...rows,
  ];
}

function factLines(t: CharacterTexts, sheet: FullSheet): string[] {
  const line = (facts: Fact[]): string =>
    facts.map(({ label, text }) => `${label}: ${text}`).join(' · ');
  const figures = mainFigures(sheet).map((figure) => figureFact(t, figure));
  return [
    line(identityFacts(t, sheet)),
    line(figures.slice(0, 3)),
    line(figures.slice(3)),
    line(stateFacts(t, sheet)),
    line(castingFacts(t, sheet)),
    provenanceOf(t, sheet),
    overrideNote(t, sheet),
  ].filter(Boolean);
}

/** How the hero stands in play. */
function stateFacts(t: CharacterTexts, sheet: FullSheet): Fact[] {
  const { headings, spell, yes } = t.character;
  const { vitals, hitPoints } = sheet;
  const { successes, failures, exhaustion, concentration } = vitals;
  const conditions = vitals.conditions.map((id) => t.srd.conditions[id].name);
  if (exhaustion > 0) conditions.push(`${t.character.rules.exhaustion} ${exhaustion}`);
  if (concentration) conditions.push(`${spell.concentration} (${nameOf(t, concentration)})`);
  return withText([
    { label: headings.hitPoints, text: `${vitals.hitPoints}/${hitPoints.value}` },
    { label: headings.temporary, text: joined([vitals.temporary]) },
    { label: headings.hitDice, text: `${vitals.hitDiceLeft}/${hitDiceText(t, sheet)}` },
    { label: headings.deathSaves, text: successes || failures ? `+${successes} −${failures}` : '' },
    { label: headings.conditions, text: conditions.join(', ') },
    { label: headings.inspiration, text: vitals.inspiration ? yes : '' },
  ]);
}

function sectionsOf(t: CharacterTexts, sheet: FullSheet): Section[] {
  const sections = [
    skillSection(t, sheet),
    attackSection(t, sheet),
    poolSection(t, sheet),
    ...referenceSections(t, sheet),
  ];
  return sections.filter(({ passages }) => passages.length > 0);
}

function skillSection(t: CharacterTexts, sheet: FullSheet): Section {
  const { headings, training: names, disadvantage } = t.character;
  const hindrance = ({ disadvantage: cause }: Test): string | undefined =>
    cause && disadvantage(nameOf(t, cause));
  const skills = sortedSkills(t, sheet).map(({ id, bonus, training }) =>
    withAside(
      `${t.heroes.skills[id]} ${markedText(bonus)}`,
      joined([training && names[training], hindrance(bonus)]),
    ),
  );
  return { title: headings.skills, passages: [{ text: skills.join(', ') }] };
}
