import { h } from 'vue';
import { nameIn } from '#shared/heroes/hero';
import type { PrintedHero } from '#shared/heroes/printing';
import type { CharacterTexts } from '#shared/heroes/texts/character/index';
import { asPassage, conditionSection, type Section } from '#shared/heroes/texts/character/outline';
import { personFacts, senseFacts, withText } from '#shared/heroes/texts/character/sheet';
import { namesOf } from '#shared/heroes/texts/character/terms';
import { signed, skillsOf } from '#shared/heroes/texts/phrases';
import { shorten } from '#shared/texts/shorten';
import type { Flow } from './flow';
import PartyTable from './PartyTable.vue';

/** A larger party leaves no room for what moves each hero. */
const MOST_WITH_PERSONALITY = 6;

/** The game master's page: the figures to roll against, and what each hero knows and cares for. */
export function partyFlow(t: CharacterTexts, heroes: PrintedHero[]): Flow {
  return {
    title: t.character.paper.party,
    front: () => h(PartyTable, { t, heroes }),
    sections: heroes.map((hero) => aboutHero(t, hero, heroes.length <= MOST_WITH_PERSONALITY)),
    fillers: [conditionSection(t)],
    onePage: true,
  };
}

function aboutHero(t: CharacterTexts, { sheet, full }: PrintedHero, inDepth: boolean): Section {
  const { headings } = t.character;
  const skills = skillsOf(t, sheet)
    .filter(({ proficient }) => proficient)
    .map(({ id, bonus }) => `${t.heroes.skills[id]}\u00a0${signed(bonus)}`);
  const facts = [{ label: headings.skills, text: skills.join(', ') || t.character.none }];
  if (full) {
    const languages = namesOf(t, full.proficiencies.languages);
    facts.push({ label: headings.languages, text: languages }, ...senseFacts(t, full));
    if (inDepth) facts.push(...personFacts(t, { ...full, person: { ...full.person, traits: [] } }));
  }
  return {
    title: shorten(nameIn(t.language, sheet.name)),
    passages: withText(facts).map(asPassage),
  };
}
