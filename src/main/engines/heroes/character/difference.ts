// What came, went and moved between two states of a character.
import { ABILITIES } from '#shared/heroes/abilities';
import type { Difference } from '#shared/heroes/character/choices';
import type { CompleteHero } from '#shared/heroes/character/complete';
import type { Figure, FullSheet } from '#shared/heroes/character/sheet';
import type { Term } from '#shared/heroes/character/terms';
import { versionsOf } from './featureLines';
import { fullSheetOf } from './fold';

export function differenceOf(before: CompleteHero, after: CompleteHero): Difference {
  const [old, now] = [fullSheetOf(before), fullSheetOf(after)];
  const [from, to] = [figuresOf(old), figuresOf(now)];
  return {
    gained: missingFrom(old, now),
    lost: missingFrom(now, old),
    figures: [...new Map([...from, ...to]).values()]
      .map(({ id, term }) => ({
        id,
        term,
        from: from.get(id)?.value ?? 0,
        to: to.get(id)?.value ?? 0,
      }))
      .filter((figure) => figure.from !== figure.to),
  };
}

/** What `other` has and `sheet` lacks. An earlier version of a feature that it has is not lacking. */
function missingFrom(sheet: FullSheet, other: FullSheet): Term[] {
  const held = termsOf(sheet);
  const outgrown = sheet.features.flatMap(({ term }) =>
    term.kind === 'feature' ? versionsOf(term.id) : [],
  );
  return [...termsOf(other)]
    .filter(
      ([key, term]) => !held.has(key) && !(term.kind === 'feature' && outgrown.includes(term.id)),
    )
    .map(([, term]) => term);
}

function termsOf(sheet: FullSheet): Map<string, Term> {
  const terms: Term[] = [
    ...(sheet.subclass ? [{ kind: 'subclass', id: sheet.subclass } as const] : []),
    ...[...sheet.features, ...sheet.spells, ...sheet.items].map(({ term }) => term),
    ...sheet.skills.flatMap(({ id, training }) =>
      training ? [{ kind: 'skill', id } as const] : [],
    ),
    ...Object.values(sheet.proficiencies).flat(),
  ];
  return new Map(terms.map((term) => [`${term.kind}/${term.id}`, term]));
}

function figuresOf(sheet: FullSheet): Map<string, Figure & { term?: Term }> {
  const { save, attack, prepares, slots = [] } = sheet.spellcasting ?? {};
  const figures = [
    sheet.hitPoints,
    sheet.proficiencyBonus,
    ...ABILITIES.map((ability) => sheet.abilities[ability].score),
    sheet.armorClass,
    sheet.initiative,
    sheet.speed,
    sheet.passivePerception,
    save,
    attack,
    prepares?.max,
    ...slots.map(({ max }) => max),
    ...sheet.resources.map(({ max, term }) => ({ ...max, term })),
  ];
  return new Map(figures.flatMap((figure) => (figure ? [[figure.id, figure] as const] : [])));
}
