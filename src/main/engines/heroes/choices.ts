import { SKILL_ABILITIES, type Ability, type Offer, type Skill } from '#shared/heroes/abilities';
import { BACKGROUNDS } from '#shared/heroes/backgrounds';
import { CLASSES } from '#shared/heroes/classes';
import {
  CHOICE_KINDS,
  type ChoiceKind,
  type Choices,
  type Hero,
  type Option,
} from '#shared/heroes/hero';
import { SCORE_RANGE } from '#shared/heroes/limits';
import { RACES } from '#shared/heroes/races';
import type { ChoiceView } from '#shared/heroes/views';

const ABILITY_BEHIND: Partial<Record<Option, Ability>> = SKILL_ABILITIES;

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

/** All that the hero was granted or has chosen. */
export function optionsHeld(hero: Hero): Option[] {
  const held: Option[] = grantedSkills(hero);
  for (const kind of CHOICE_KINDS) held.push(...(hero.choices[kind] ?? []));
  return held;
}

/** The class's key abilities come first, whatever their scores are now: they may yet be arranged. */
function meritOf(hero: Hero, option: Option): number {
  const ability = ABILITY_BEHIND[option] ?? (option as Ability);
  const keys: readonly Ability[] = hero.class ? CLASSES[hero.class].keyAbilities : [];
  const rank = keys.indexOf(ability);
  return rank < 0 ? hero.roll.throws[ability].base : SCORE_RANGE.max + keys.length - rank;
}

/**
 * Keeps each choice that is still open to the hero, and makes the missing ones by merit. So a sheet
 * is always complete, and holds no skill twice.
 */
export function settleChoices(hero: Hero): Hero {
  const taken: Option[] = grantedSkills(hero);
  const merit = (option: Option): number => meritOf(hero, option);
  const choices: Choices = {};
  for (const kind of CHOICE_KINDS) {
    const offer = offerOf(hero, kind);
    if (!offer) continue;
    const open = offer.from.filter((option) => !taken.includes(option));
    const picked: Option[] = [];
    const take = (option: Option): void => {
      picked.push(option);
      open.splice(open.indexOf(option), 1);
    };
    for (const option of hero.choices[kind] ?? []) {
      if (picked.length < offer.count && open.includes(option)) take(option);
    }
    while (picked.length < offer.count) {
      take(open.reduce((best, option) => (merit(option) > merit(best) ? option : best)));
    }
    choices[kind] = picked;
    taken.push(...picked);
  }
  return { ...hero, choices };
}

/** The first of the `wanted` choices that a settled hero could not be given. */
export function deniedChoice(hero: Hero, wanted: Choices): ChoiceKind | undefined {
  return CHOICE_KINDS.find(
    (kind) => wanted[kind] && wanted[kind].join() !== (hero.choices[kind] ?? []).join(),
  );
}

export function openChoices(hero: Hero): ChoiceView[] {
  const held = optionsHeld(hero);
  return CHOICE_KINDS.flatMap((kind) => {
    const picked = hero.choices[kind] ?? [];
    const isOpen = (option: Option): boolean => picked.includes(option) || !held.includes(option);
    const options = offerOf(hero, kind)?.from.filter(isOpen);
    return options ? [{ kind, picked, options }] : [];
  });
}
