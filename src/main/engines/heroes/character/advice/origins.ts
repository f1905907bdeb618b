// What a quick build settles before level 1: race, class, scores, background, skills and person.
import { SKILLS, type Offer, type Skill } from '#shared/heroes/abilities';
import { BACKGROUNDS } from '#shared/heroes/backgrounds';
import type { CompleteHero } from '#shared/heroes/character/complete';
import type { Person } from '#shared/heroes/character/model';
import { CLASSES, type ClassId } from '#shared/heroes/classes';
import type { Choices, Option, Roll } from '#shared/heroes/hero';
import { RACES, type RaceId } from '#shared/heroes/races';
import { ALIGNMENTS, type Alignment } from '#shared/heroes/srd/alignments';
import {
  BONDS,
  FLAWS,
  IDEALS,
  PERSONALITY_TRAITS,
  type IdealId,
} from '#shared/heroes/srd/personality';
import { Random } from '../../../random';
import { arrangeBy } from '../../advice';
import { RELEASED_CLASSES, WHOLE_RACES } from '../../released';
import { PAST_SKILLS, PLANS, type Past } from './plans';
import { inOrder } from './wishes';

/** Has a bonus to one of the two abilities that the class needs most. */
function suits(race: RaceId, id: ClassId): boolean {
  const { bonuses, bonusOffer } = RACES[race];
  return !!bonusOffer || PLANS[id].abilities.slice(0, 2).some((ability) => bonuses[ability]);
}

/** One that suits the race and is not yet `taken`, as far as there is any. */
export function drawClass(random: Random, race?: RaceId, taken: readonly ClassId[] = []): ClassId {
  const free = RELEASED_CLASSES.filter((id) => !taken.includes(id));
  const suited = free.filter((id) => !race || suits(race, id));
  return random.pick([suited, free].find((ids) => ids.length > 0) ?? RELEASED_CLASSES);
}

export function drawRace(random: Random, id: ClassId): RaceId {
  return random.pick(WHOLE_RACES.filter((race) => suits(race, id)));
}

export function arranged(roll: Roll, id: ClassId): Roll {
  return arrangeBy(roll, PLANS[id].abilities);
}

export function pastOf({ class: id, character }: CompleteHero): Past {
  return new Random(character.seed, 'past').pick(PLANS[id].pasts);
}

/** Every skill, the best first. */
export function skillsAdvised({ class: id, character }: CompleteHero): Skill[] {
  const random = new Random(character.seed, 'skills');
  return [...new Set([...inOrder(PLANS[id].skills, random), ...random.shuffled(SKILLS)])];
}

/** Keeps the first choices that the hero has made, and makes the others. */
export function firstChoices(hero: CompleteHero): Choices {
  const { skills: ofRace = [], skillOffer, bonusOffer } = RACES[hero.race];
  const background = hero.background && BACKGROUNDS[hero.background];
  const taken: Option[] = [
    ...ofRace,
    ...(background?.skills ?? []),
    ...Object.values(hero.choices).flat(),
  ];
  const take = (
    offer: Offer<Option> | undefined,
    best: readonly Option[],
  ): Option[] | undefined => {
    const free = [...new Set(best)].filter((id) => offer?.from.includes(id) && !taken.includes(id));
    const picked = offer && free.slice(0, offer.count);
    taken.push(...(picked ?? []));
    return picked;
  };
  const skills = skillsAdvised(hero);
  const past = pastOf(hero);
  const ofPast = past === 'acolyte' ? [] : PAST_SKILLS[past];
  const { choices } = hero;
  return {
    bonuses: choices.bonuses ?? take(bonusOffer, PLANS[hero.class].abilities),
    classSkills: choices.classSkills ?? take(CLASSES[hero.class].skills, skills),
    backgroundSkills:
      choices.backgroundSkills ?? take(background?.skillOffer, [...ofPast, ...skills]),
    raceSkills: choices.raceSkills ?? take(skillOffer, skills),
  };
}

/** Nobody is drawn evil: few tables would thank us for it. */
export function drawPerson(seed: string): Person {
  const random = new Random(seed, 'person');
  const alignment = random.pick(ALIGNMENTS.filter((id) => !id.endsWith('evil')));
  const suited = (id: IdealId): boolean => (IDEALS[id] as readonly Alignment[]).includes(alignment);
  return {
    alignment,
    traits: random.shuffled(PERSONALITY_TRAITS).slice(0, 2),
    ideal: random.pick((Object.keys(IDEALS) as IdealId[]).filter(suited)),
    bond: random.pick(BONDS),
    flaw: random.pick(FLAWS),
  };
}
