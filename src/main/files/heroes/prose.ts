// A brief sheet as plain text and as Markdown: the same lines, dressed in two ways.
import { ABILITIES, byAbility, type ByAbility } from '#shared/heroes/abilities';
import { nameIn } from '#shared/heroes/hero';
import {
  backgroundOf,
  diceOf,
  lineageOf,
  rankOf,
  signed,
  skillsOf,
  vitalsOf,
} from '#shared/heroes/texts/phrases';
import type { AbilityLine, Sheet } from '#shared/heroes/views';
import type { Language } from '#shared/language';
import type { Texts } from '#shared/texts/index';
import { escapeControls, escapeMarkdown, type Escape } from './escapes';

/** 100,000 heroes share 1,296 throws, so the figures of each throw and score are worded once. */
function wordedOnce(word: (line: AbilityLine) => string): (line: AbilityLine) => string {
  const known = new WeakMap<readonly number[], string[]>();
  return (line) => {
    let byScore = known.get(line.dice);
    if (!byScore) known.set(line.dice, (byScore = []));
    return (byScore[line.score] ??= word(line));
  };
}

const figuresInText = wordedOnce((line) => {
  const dice = diceOf(line);
  return `${String(line.score).padStart(2)}  ${signed(line.modifier)}${dice && `   ${dice}`}\n`;
});
const figuresInMarkdown = wordedOnce(
  (line) => `${[line.score, signed(line.modifier), diceOf(line, '~~', '~~')].join(' | ')} |\n`,
);

/** The words of the abilities' table, which are the same for every hero. */
interface Table {
  textNames: ByAbility<string>;
  markdownHead: string;
  markdownNames: ByAbility<string>;
}

const tables: Partial<Record<Language, Table>> = {};
const tableIn = (t: Texts): Table => (tables[t.language] ??= wordTable(t));

function wordTable(t: Texts): Table {
  const { abilities, sheet: words } = t.heroes;
  const width = Math.max(...ABILITIES.map((ability) => abilities[ability].length));
  const head = [words.ability, words.score, words.modifier, words.dice].join(' | ');
  return {
    textNames: byAbility((ability) => `  ${abilities[ability].padEnd(width)}  `),
    markdownHead: `| ${head} |\n| --- | --: | --: | --- |\n`,
    markdownNames: byAbility((ability) => `| ${abilities[ability]} | `),
  };
}

export function sheetAsText(t: Texts, sheet: Sheet): string {
  const { textNames } = tableIn(t);
  const about = aboutOf(t, sheet, escapeControls);
  let text = `${nameIn(t.language, sheet.name)}${about && ` — ${about}`}\n`;
  for (const ability of ABILITIES) {
    text += textNames[ability] + figuresInText(sheet.abilities[ability]);
  }
  return `${text}${factsOf(t, sheet, escapeControls).join('\n')}\n`;
}

export function sheetAsMarkdown(t: Texts, sheet: Sheet): string {
  const { markdownHead, markdownNames } = tableIn(t);
  const about = aboutOf(t, sheet, escapeMarkdown);
  let text = `## ${escapeMarkdown(nameIn(t.language, sheet.name))}\n\n${about && `${about}\n\n`}`;
  text += markdownHead;
  for (const ability of ABILITIES) {
    text += markdownNames[ability] + figuresInMarkdown(sheet.abilities[ability]);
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
  const vitals = vitalsOf(t, sheet, words.hitpointsInText)
    .filter(({ value }) => value)
    .map(({ label, value }) => `${label}: ${value}`);
  const saves = ABILITIES.filter((ability) => sheet.abilities[ability].proficient).map(
    (ability) => `${abilities[ability]} ${signed(sheet.abilities[ability].savingThrow)}`,
  );
  const trained = skillsOf(t, sheet).map(({ id, bonus }) => `${skills[id]} ${signed(bonus)}`);
  const seed = sheet.seed === undefined ? '' : ` · ${words.seed(escape(sheet.seed))}`;

  const facts = [vitals.slice(0, 3).join(' · '), vitals.slice(3).join(' · ')];
  if (saves.length > 0) facts.push(`${words.savingThrows}: ${saves.join(', ')}`);
  if (trained.length > 0) facts.push(`${words.skills}: ${trained.join(', ')}`);
  facts.push(`${words.total(sheet.total)}, ${rankOf(t, sheet)}`, methods[sheet.method] + seed);
  return facts;
}
