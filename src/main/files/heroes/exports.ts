import { briefSheetOf, fullSheetOf } from '#engines/heroes/index';
import { SRD_NOTICE } from '#shared/common/credits';
import { ABILITIES } from '#shared/heroes/abilities';
import { isComplete } from '#shared/heroes/character/complete';
import { nameIn, type Hero, type HouseRules } from '#shared/heroes/hero';
import { characterTextsOf } from '#shared/heroes/texts/character/index';
import type { Sheet } from '#shared/heroes/views';
import type { Language } from '#shared/language';
import { at } from '#shared/lists';
import type { Texts } from '#shared/texts/index';
import { toCsv, type CsvRow } from '../csv';
import { toFileJson } from '../format';
import { toJson } from '../json';
import { CHARACTER_HEADER, characterCells } from './characterCells';
import { characterAsMarkdown, characterAsText } from './characterProse';
import { encodeWithSheet } from './encode';
import { heroesFormat } from './format';
import { sheetAsMarkdown, sheetAsText } from './prose';

interface ExportOptions {
  /** JSON holds them, as a save does. */
  houseRules?: HouseRules;
  /** Of the JSON, where the first hero alone does not tell. */
  version?: number;
  /** CSV is written for a spreadsheet in this language, rather than for a program. */
  spreadsheet?: Language;
  /** Some hero has a level. The caller must then have awaited `loadCharacterTexts`. */
  withLevels?: boolean;
}

/** A written form, in parts, so that a long list can be made a few heroes at a time. */
interface Layout {
  head?(first: Hero, options: ExportOptions): string;
  body(t: Texts, heroes: Hero[], options: ExportOptions): string;
  /** Between two bodies. */
  joint?: string;
  tail?(options: ExportOptions): string;
}

/** Few enough that a batch is garbage before the collector has to move it. */
const BATCH_SIZE = 100;

const CSV_HEADER = [
  ...['name', 'race', 'class', 'background', ...ABILITIES],
  ...['hitpoints', 'armorClass', 'initiative', 'speed', 'passivePerception', 'skills'],
  ...['method', 'seed', 'dice'],
];

const LAYOUTS = {
  text: {
    body: (t, heroes) => heroes.map((hero) => asText(t, hero)).join('\n'),
    joint: '\n',
    tail: ({ withLevels }) => (withLevels ? `\n${SRD_NOTICE}\n` : ''),
  },
  json: {
    // The file of the first hero alone, up to that hero's line.
    head(first, { houseRules = {}, version }) {
      const json = toFileJson(heroesFormat, { heroes: [first], houseRules });
      const file = toJson(version ? { ...json, version } : json);
      return file.slice(0, file.indexOf('[\n') + 2);
    },
    body: (_, heroes) =>
      heroes.map((hero) => `    ${JSON.stringify(encodeWithSheet(hero))}`).join(',\n'),
    joint: ',\n',
    tail: () => '\n  ]\n}\n',
  },
  csv: {
    head: (_, { spreadsheet, withLevels }) =>
      toCsv([withLevels ? [...CSV_HEADER, ...CHARACTER_HEADER] : CSV_HEADER], { spreadsheet }),
    body: (t, heroes, { spreadsheet, withLevels }) =>
      toCsv(
        heroes.map((hero) => (withLevels ? longCsvRow(t, hero) : csvRow(t, briefSheetOf(hero)))),
        { bom: false, spreadsheet },
      ),
  },
  markdown: {
    body: (t, heroes) => heroes.map((hero) => `${asMarkdown(t, hero)}\n`).join(''),
    tail: () => `---\n\n${SRD_NOTICE}\n`,
  },
} satisfies Record<string, Layout>;

export type ExportFormat = keyof typeof LAYOUTS;
export const EXPORT_FORMATS = Object.keys(LAYOUTS) as ExportFormat[];

/** One or more heroes, a part at a time, so that memory does not grow with their number. */
export function* exportParts(
  format: ExportFormat,
  t: Texts,
  heroes: Iterable<Hero>,
  options: ExportOptions = {},
): Generator<string> {
  const { head, body, joint = '', tail }: Layout = LAYOUTS[format];
  let started = false;
  for (const batch of inBatches(heroes)) {
    yield (started ? joint : (head?.(at(batch, 0), options) ?? '')) + body(t, batch, options);
    started = true;
  }
  yield tail?.(options) ?? '';
}

export function exportHeroes(
  format: ExportFormat,
  t: Texts,
  heroes: readonly Hero[],
  options?: ExportOptions,
): string {
  const version = heroesFormat.versionOf?.({ heroes, houseRules: {} });
  const withLevels = heroes.some(isComplete);
  return [...exportParts(format, t, heroes, { ...options, version, withLevels })].join('');
}

function* inBatches(heroes: Iterable<Hero>): Generator<Hero[]> {
  let batch: Hero[] = [];
  for (const hero of heroes) {
    if (batch.push(hero) < BATCH_SIZE) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}

function asText(t: Texts, hero: Hero): string {
  if (!isComplete(hero)) return sheetAsText(t, briefSheetOf(hero));
  return characterAsText(characterTextsOf(t), fullSheetOf(hero));
}

function asMarkdown(t: Texts, hero: Hero): string {
  if (!isComplete(hero)) return sheetAsMarkdown(t, briefSheetOf(hero));
  return characterAsMarkdown(characterTextsOf(t), fullSheetOf(hero));
}

function longCsvRow(t: Texts, hero: Hero): CsvRow {
  const full = isComplete(hero) ? fullSheetOf(hero) : undefined;
  return [...csvRow(t, briefSheetOf(hero)), ...characterCells(full)];
}

function csvRow(t: Texts, sheet: Sheet): CsvRow {
  const lines = ABILITIES.map((ability) => sheet.abilities[ability]);
  return [
    nameIn(t.language, sheet.name),
    sheet.race,
    sheet.class,
    sheet.backgroundName ?? sheet.background,
    ...lines.map(({ score }) => score),
    sheet.hitpoints,
    sheet.armorClass,
    sheet.initiative,
    sheet.speed,
    sheet.passivePerception,
    sheet.skills.map(({ id }) => id).join(' '),
    sheet.method,
    sheet.seed,
    // As `--dice` takes them.
    lines
      .map(({ dice }) => dice.join())
      .join(' ')
      .trim(),
  ];
}
