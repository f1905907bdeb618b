// Finds things on a sheet.
import type {
  FeatureLine,
  Figure,
  FullSheet,
  Part,
  Pool,
  Slots,
} from '#shared/heroes/character/sheet';
import type { Term } from '#shared/heroes/character/terms';
import type { Effect, Perk } from '#shared/heroes/srd/effects';
import { FEATURES, type FeatureId } from '#shared/heroes/srd/features';

/** A feature's id, and then those of the earlier forms that it has replaced. */
export function formsOf({ term }: FeatureLine): FeatureId[] {
  const forms: FeatureId[] = [];
  let id = term.kind === 'feature' ? term.id : undefined;
  for (; id; id = FEATURES[id].replaces as FeatureId | undefined) forms.push(id);
  return forms;
}

/** The line of a feature, or of the later form that has replaced it. */
export function featureLine(sheet: FullSheet, id: string): FeatureLine | undefined {
  return sheet.features.find(
    (line) => line.term.id === id || formsOf(line).includes(id as FeatureId),
  );
}

export function rowFor<Row>(
  table: Partial<Record<FeatureId, Row>>,
  line: FeatureLine,
): Row | undefined {
  return formsOf(line)
    .map((id) => table[id])
    .find((row) => row !== undefined);
}

/** The rows of a table whose features the hero has, in the table's order. */
export function rowsOf<Row>(
  table: Partial<Record<FeatureId, Row>>,
  sheet: FullSheet,
): { line: FeatureLine; row: Row }[] {
  return Object.entries(table).flatMap(([id, row]) => {
    const line = sheet.features.find(({ term }) => term.id === id);
    return line ? [{ line, row }] : [];
  });
}

/** The feature that gives a perk, if the hero has one. */
export function sourceOfPerk(sheet: FullSheet, perk: Perk): Term | undefined {
  return sheet.features.find(({ term }) =>
    effectsOf(term).some((effect) => effect.kind === 'perk' && effect.perk === perk),
  )?.term;
}

export const slotsOf = (sheet: FullSheet): Slots[] => sheet.spellcasting?.slots ?? [];

export function poolOf(sheet: FullSheet, id: string | undefined): Pool | undefined {
  return [...sheet.resources, ...slotsOf(sheet)].find((pool) => pool.id === id);
}

/** Parts that add up to the figure, also where the table has overridden it. */
export function partsOf({ parts, value, overridden }: Figure): Part[] {
  return overridden ? [{ from: { kind: 'rule', id: 'base' }, value }] : parts;
}

/** The dice that features add to a critical hit with a melee weapon. */
export function criticalDiceOf(sheet: FullSheet): Part[] {
  return sheet.features.flatMap(({ term }) =>
    effectsOf(term).flatMap((effect) =>
      effect.kind === 'bonus' && effect.to === 'criticalDice'
        ? [{ from: term, value: Number(effect.amount) }]
        : [],
    ),
  );
}

function effectsOf(term: Term): readonly Effect[] {
  return term.kind === 'feature' ? (FEATURES[term.id].effects ?? []) : [];
}
