import {
  ABILITIES,
  byAbility,
  SKILL_ABILITIES,
  SKILLS,
  type Ability,
  type Offer,
  type Skill,
} from '#shared/heroes/abilities';
import { BACKGROUNDS } from '#shared/heroes/backgrounds';
import { CLASS_IDS, CLASSES } from '#shared/heroes/classes';
import {
  CHOICE_KINDS,
  type ChoiceKind,
  type Choices,
  type Hero,
  type Option,
} from '#shared/heroes/hero';
import { RACES } from '#shared/heroes/races';
import type { ChoiceView } from '#shared/heroes/views';
import { recordOf } from '#shared/lists';
import { needsOf } from './advice';

/** Each ability, followed by its skills. */
const OPTIONS_OF = byAbility((ability) => [
  ability,
  ...SKILLS.filter((skill) => SKILL_ABILITIES[skill] === ability),
]);

function withSkills(abilities: readonly Ability[]): Option[] {
  // Several times quicker than `flatMap`.
  return ([] as Option[]).concat(...abilities.map((ability) => OPTIONS_OF[ability]));
}

const CLASS_FAVOURITES = recordOf(CLASS_IDS, (id) => withSkills(needsOf(id)));

/** Every option, the best first: by what the class needs or, with no class, by the scores. */
function favouritesOf({ class: id, roll: { throws } }: Hero): Option[] {
  if (id) return CLASS_FAVOURITES[id];
  return withSkills(ABILITIES.toSorted((one, other) => throws[other].base - throws[one].base));
}

function offerOf(hero: Hero, kind: ChoiceKind): Offer<Option> | undefined {
  switch (kind) {
    case 'bonuses':
      return hero.race && RACES[hero.race].bonusOffer;
    case 'backgroundSkills':
      return hero.background && BACKGROUNDS[hero.background].skillOffer;
    case 'classSkills':
      return hero.class && CLASSES[hero.class].skills;
    case 'raceSkills':
      return hero.race && RACES[hero.race].skillOffer;
  }
}

function grantedSkills({ race, background }: Hero): Skill[] {
  const ofRace = (race && RACES[race].skills) ?? [];
  const ofBackground = (background && BACKGROUNDS[background].skills) ?? [];
  return [...ofRace, ...ofBackground];
}

/**
 * How many of the class's skills may be any skill at all: by the SRD, a proficiency that would come
 * from two sources may be replaced with another.
 */
function freePicks(hero: Hero, kind: ChoiceKind): number {
  if (kind !== 'classSkills' || !hero.class) return 0;
  const { from } = CLASSES[hero.class].skills;
  return grantedSkills(hero).filter((skill) => from.includes(skill)).length;
}

function isSkill(option: Option): boolean {
  return option in SKILL_ABILITIES;
}

/** The class skills that stand in for doubled ones, and are not on the class's own list. */
export function replacementSkills(hero: Hero): Option[] {
  const offer = offerOf(hero, 'classSkills');
  return hero.choices.classSkills?.filter((skill) => !offer?.from.includes(skill)) ?? [];
}

/** All that the hero was granted or has chosen. */
export function optionsHeld(hero: Hero): Option[] {
  const held: Option[] = grantedSkills(hero);
  for (const kind of CHOICE_KINDS) held.push(...(hero.choices[kind] ?? []));
  return held;
}

/**
 * Keeps each choice that is still open to the hero, and makes the missing ones. So a sheet is
 * always complete, and holds no skill twice.
 */
export function settleChoices(hero: Hero): Hero {
  const taken: Option[] = grantedSkills(hero);
  const choices: Choices = {};
  for (const kind of CHOICE_KINDS) {
    const offer = offerOf(hero, kind);
    if (!offer) continue;
    const picked: Option[] = [];
    const pick = (option: Option): void => {
      picked.push(option);
      taken.push(option);
    };
    let free = freePicks(hero, kind);
    for (const option of hero.choices[kind] ?? []) {
      if (picked.length === offer.count || taken.includes(option)) continue;
      if (offer.from.includes(option) || (isSkill(option) && free-- > 0)) pick(option);
    }
    for (const option of favouritesOf(hero)) {
      if (picked.length === offer.count) break;
      if (offer.from.includes(option) && !taken.includes(option)) pick(option);
    }
    choices[kind] = picked;
  }
  return { ...hero, choices };
}

/** The first of the `wanted` choices that a settled hero could not be given. */
export function deniedChoice(hero: Hero, wanted: Choices): ChoiceKind | undefined {
  return CHOICE_KINDS.find(
    (kind) => wanted[kind] && wanted[kind].join() !== (hero.choices[kind] ?? []).join(),
  );
}

/** For each pick, all that could stand in its place. */
export function openChoices(hero: Hero): ChoiceView[] {
  const held = optionsHeld(hero);
  const replacements = replacementSkills(hero);
  return CHOICE_KINDS.flatMap((kind) => {
    const offer = offerOf(hero, kind);
    if (!offer) return [];
    const picked = hero.choices[kind] ?? [];
    const options = picked.map((own) => {
      const isFree = replacements.filter((skill) => skill !== own).length < freePicks(hero, kind);
      const from: readonly Option[] = isFree ? SKILLS : offer.from;
      return from.filter((option) => option === own || !held.includes(option));
    });
    return [{ kind, picked, options }];
  });
}
