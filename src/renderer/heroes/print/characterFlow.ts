import { h } from 'vue';
import type { FullSheet } from '#shared/heroes/character/sheet';
import type { Term } from '#shared/heroes/character/terms';
import { nameIn } from '#shared/heroes/hero';
import { overrideNote, provenanceOf } from '#shared/heroes/texts/character/head';
import type { CharacterTexts } from '#shared/heroes/texts/character/index';
import {
  attackSection,
  conditionSection,
  joined,
  poolSection,
  propertySection,
  referenceSections,
} from '#shared/heroes/texts/character/outline';
import { nameOf } from '#shared/heroes/texts/character/terms';
import type { Flow } from './flow';
import FrontPage from './front/FrontPage.vue';

/** The front must keep to its page, so further rows and long names go into the columns. */
const ROWS_IN_FRONT = 10;
const LONGEST_NAME_IN_FRONT = 40;

export function characterFlow(t: CharacterTexts, sheet: FullSheet): Flow {
  function split<Row extends { term: Term }>(rows: Row[]): [front: Row[], rest: Row[]] {
    const front = rows
      .filter(({ term }) => nameOf(t, term).length <= LONGEST_NAME_IN_FRONT)
      .slice(0, ROWS_IN_FRONT);
    return [front, rows.filter((row) => !front.includes(row))];
  }
  const [attacks, moreAttacks] = split(sheet.attacks);
  const [resources, moreResources] = split(sheet.resources);
  const rest = {
    ...sheet,
    attacks: moreAttacks,
    resources: moreResources,
    spellcasting: undefined,
  };
  return {
    title: joined(
      [nameIn(t.language, sheet.name), provenanceOf(t, sheet), overrideNote(t, sheet)],
      ' · ',
    ),
    front: () => h(FrontPage, { t, sheet: { ...sheet, attacks, resources } }),
    sections: [attackSection(t, rest), poolSection(t, rest), ...referenceSections(t, sheet)],
    fillers: [propertySection(t, sheet), conditionSection(t)],
  };
}
