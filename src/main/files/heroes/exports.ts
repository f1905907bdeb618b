import { sheetOf } from '#engines/heroes/sheet';
import { SRD_NOTICE } from '#shared/common/credits';
import { ABILITIES } from '#shared/heroes/abilities';
import { nameIn, type Hero } from '#shared/heroes/hero';
import type { Sheet } from '#shared/heroes/views';
import type { Texts } from '#shared/texts/index';
import { toCsv, type CsvRow } from '../csv';
import { toFileJson } from '../format';
import { toJson } from '../json';
import { heroesFormat } from './format';
import { sheetAsMarkdown, sheetAsText } from './prose';

type Exporter = (t: Texts, heroes: readonly Hero[]) => string;

const CSV_HEADER = [
  ...['name', 'race', 'class', 'background', ...ABILITIES],
  ...['hitpoints', 'armorClass', 'initiative', 'speed', 'passivePerception', 'skills'],
  ...['method', 'seed', 'dice'],
];

/** Every written form of a list of heroes, for the terminal and the window alike. */
export const EXPORTERS = {
  text: (t, heroes) => heroes.map((hero) => sheetAsText(t, sheetOf(hero))).join('\n'),
  json: (_, heroes) => toJson(toFileJson(heroesFormat, { heroes, houseRules: {} })),
  csv: (t, heroes) => toCsv([CSV_HEADER, ...heroes.map((hero) => csvRow(t, sheetOf(hero)))]),
  markdown: (t, heroes) =>
    [...heroes.map((hero) => sheetAsMarkdown(t, sheetOf(hero))), `---\n\n${SRD_NOTICE}\n`].join(
      '\n',
    ),
} satisfies Record<string, Exporter>;

export type ExportFormat = keyof typeof EXPORTERS;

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
    sheet.skills
      .filter(({ proficient }) => proficient)
      .map(({ id }) => id)
      .join(' '),
    sheet.method,
    sheet.seed,
    // As `--dice` takes them.
    lines
      .map(({ dice }) => dice.join())
      .join(' ')
      .trim(),
  ];
}
