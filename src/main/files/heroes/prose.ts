// A sheet as plain text and as Markdown: the same lines, dressed in two ways.
import { ABILITIES } from '#shared/heroes/abilities';
import { nameIn } from '#shared/heroes/hero';
import {
  backgroundOf,
  diceOf,
  lineageOf,
  rankOf,
  signed,
  vitalsOf,
} from '#shared/heroes/texts/phrases';
import type { Sheet } from '#shared/heroes/views';
import type { Texts } from '#shared/texts/index';

/** Makes a player's text safe to put on a line. */
type Escape = (text: string) => string;

const codeOf = (character: string): number => character.charCodeAt(0);
const escapeControls: Escape = (text) =>
  text.replace(/\p{Cc}/gu, (control) => `\\x${codeOf(control).toString(16).padStart(2, '0')}`);
const escapeMarkdown: Escape = (text) =>
  escapeControls(text).replace(/[\\`*_{}[\]()<>#+!|~&$^=:@.]/g, '\\$&');

export function sheetAsText(t: Texts, sheet: Sheet): string {
  const { abilities } = t.heroes;
  const width = Math.max(...ABILITIES.map((ability) => abilities[ability].length));
  const rows = ABILITIES.map((ability) => {
    const line = sheet.abilities[ability];
    const figures = `${String(line.score).padStart(2)}  ${signed(line.modifier)}`;
    const dice = line.dice.length > 0 ? `   ${diceOf(line)}` : '';
    return `  ${abilities[ability].padEnd(width)}  ${figures}${dice}`;
  });
  const about = aboutOf(t, sheet, escapeControls);
  const title = nameIn(t.language, sheet.name) + (about && ` — ${about}`);
  return [title, ...rows, ...factsOf(t, sheet, escapeControls), ''].join('\n');
}

export function sheetAsMarkdown(t: Texts, sheet: Sheet): string {
  const { abilities, sheet: words } = t.heroes;
  const rows = ABILITIES.map((ability) => {
    const line = sheet.abilities[ability];
    return `| ${abilities[ability]} | ${line.score} | ${signed(line.modifier)} | ${diceOf(line, '~~', '~~')} |`;
  });
  const about = aboutOf(t, sheet, escapeMarkdown);
  return [
    `## ${escapeMarkdown(nameIn(t.language, sheet.name))}\n`,
    ...(about ? [`${about}\n`] : []),
    `| ${words.ability} | ${words.score} | ${words.modifier} | ${words.dice} |`,
    '| --- | --: | --: | --- |',
    ...rows,
    `\n- ${factsOf(t, sheet, escapeMarkdown).join('\n- ')}\n`,
  ].join('\n');
}

function aboutOf(t: Texts, sheet: Sheet, escape: Escape): string {
  const lineage = lineageOf(t, sheet);
  const background = backgroundOf(t, sheet);
  if (!background) return lineage;
  return `${lineage && `${lineage} · `}${t.heroes.sheet.background}: ${escape(background)}`;
}

function factsOf(t: Texts, sheet: Sheet, escape: Escape): string[] {
  const { abilities, skills, methods, sheet: words } = t.heroes;
  const vitals = vitalsOf(t, sheet)
    .filter(({ value }) => value)
    .map(({ label, value }) => `${label}: ${value}`);
  const saves = ABILITIES.filter((ability) => sheet.abilities[ability].proficient).map(
    (ability) => `${abilities[ability]} ${signed(sheet.abilities[ability].savingThrow)}`,
  );
  const trained = sheet.skills
    .filter(({ proficient }) => proficient)
    .map(({ id, bonus }) => `${skills[id]} ${signed(bonus)}`);
  const seed = sheet.seed === undefined ? '' : ` · ${words.seed(escape(sheet.seed))}`;

  const facts = [vitals.slice(0, 3).join(' · '), vitals.slice(3).join(' · ')];
  if (saves.length > 0) facts.push(`${words.savingThrows}: ${saves.join(', ')}`);
  if (trained.length > 0) facts.push(`${words.skills}: ${trained.join(', ')}`);
  facts.push(`${words.total(sheet.total)}, ${rankOf(t, sheet)}`, methods[sheet.method] + seed);
  return facts;
}
