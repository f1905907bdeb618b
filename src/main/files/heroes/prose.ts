// A brief sheet as plain text and as Markdown: the same lines, dressed in two ways.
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
import type { AbilityLine, Sheet } from '#shared/heroes/views';
import { LANGUAGES } from '#shared/language';
import { recordOf } from '#shared/lists';
import { TEXTS, type Texts } from '#shared/texts/index';

/** Makes a player's text safe to put on a line. */
type Escape = (text: string) => string;

const codeOf = (character: string): number => character.charCodeAt(0);
const escapeControls: Escape = (text) =>
  text.replace(/\p{Cc}/gu, (control) => `\\x${codeOf(control).toString(16).padStart(2, '0')}`);
const escapeMarkdown: Escape = (text) =>
  escapeControls(text).replace(/[\\`*_{}[\]()<>#+!|~&$^=:@.]/g, '\\$&');

/** 100,000 heroes share 1,296 throws, so each throw is worded once. */
function diceWords(open: string, close: string): (line: AbilityLine) => string {
  const known = new WeakMap<readonly number[], string>();
  return (line) => {
    let words = known.get(line.dice);
    if (words === undefined) known.set(line.dice, (words = diceOf(line, open, close)));
    return words;
  };
}
const diceInText = diceWords('(', ')');
const diceInMarkdown = diceWords('~~', '~~');

const PADDED_NAMES = recordOf(LANGUAGES, (language) => {
  const names = ABILITIES.map((ability) => TEXTS[language].heroes.abilities[ability]);
  const width = Math.max(...names.map(({ length }) => length));
  return names.map((name) => `  ${name.padEnd(width)}  `);
});

export function sheetAsText(t: Texts, sheet: Sheet): string {
  const about = aboutOf(t, sheet, escapeControls);
  let text = `${nameIn(t.language, sheet.name)}${about && ` — ${about}`}\n`;
  Object.values(sheet.abilities).forEach((line, row) => {
    const figures = `${line.score < 10 ? ' ' : ''}${line.score}  ${signed(line.modifier)}`;
    const dice = diceInText(line);
    text += `${PADDED_NAMES[t.language][row]}${figures}${dice && `   ${dice}`}\n`;
  });
  return `${text}${factsOf(t, sheet, escapeControls).join('\n')}\n`;
}

export function sheetAsMarkdown(t: Texts, sheet: Sheet): string {
  const { abilities, sheet: words } = t.heroes;
  const about = aboutOf(t, sheet, escapeMarkdown);
  let text = `## ${escapeMarkdown(nameIn(t.language, sheet.name))}\n\n${about && `${about}\n\n`}`;
  text += `| ${words.ability} | ${words.score} | ${words.modifier} | ${words.dice} |\n`;
  text += '| --- | --: | --: | --- |\n';
  for (const ability of ABILITIES) {
    const line = sheet.abilities[ability];
    text += `| ${abilities[ability]} | ${line.score} | ${signed(line.modifier)} | ${diceInMarkdown(line)} |\n`;
  }
  return `${text}\n- ${factsOf(t, sheet, escapeMarkdown).join('\n- ')}\n`;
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
  const trained = sheet.skills.map(({ id, bonus }) => `${skills[id]} ${signed(bonus)}`);
  const seed = sheet.seed === undefined ? '' : ` · ${words.seed(escape(sheet.seed))}`;

  const facts = [vitals.slice(0, 3).join(' · '), vitals.slice(3).join(' · ')];
  if (saves.length > 0) facts.push(`${words.savingThrows}: ${saves.join(', ')}`);
  if (trained.length > 0) facts.push(`${words.skills}: ${trained.join(', ')}`);
  facts.push(`${words.total(sheet.total)}, ${rankOf(t, sheet)}`, methods[sheet.method] + seed);
  return facts;
}
