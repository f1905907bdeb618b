// What the window, the PDF and the written exports all say of a sheet.
import type { Language } from '../../language';
import { recordOf } from '../../lists';
import type { Texts } from '../../texts/index';
import { SKILLS, type Skill } from '../abilities';
import type { Throw } from '../hero';
import type { Sheet } from '../views';

/** `+2`, `−1`. It is the same in both languages, and far quicker than `Intl`. */
export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** Writes the dice in a text, as in `4d6`, with the language's own letter: «4к6». */
export function localDice({ heroes }: Texts, text: string): string {
  return text.replace(/d(?=\d)/g, heroes.die);
}

/** The dropped die goes between `open` and `close`. */
export function diceOf({ dice, dropped }: Throw, open = '(', close = ')'): string {
  return dice.map((die, place) => (place === dropped ? open + die + close : die)).join(' ');
}

/** "Hill dwarf · Druid", with the level if there is one, or nothing for the specification's hero. */
export function lineageOf(
  { heroes }: Texts,
  hero: Pick<Sheet, 'race' | 'class'>,
  level?: number,
): string {
  const race = hero.race && heroes.races[hero.race];
  const heroClass = hero.class && heroes.classes[hero.class] + (level ? `\u00a0${level}` : '');
  return race && heroClass ? `${race} · ${heroClass}` : (race ?? heroClass ?? '');
}

export function backgroundOf({ heroes }: Texts, sheet: Sheet): string | undefined {
  return sheet.backgroundName ?? (sheet.background && heroes.backgrounds[sheet.background]);
}

/** Each skill's place in a language's alphabet. Comparing names would slow a large export by half. */
const skillPlaces: Partial<Record<Language, Record<Skill, number>>> = {};

function placeSkills({ heroes: { skills }, language }: Texts): Record<Skill, number> {
  const order = SKILLS.toSorted((a, b) => skills[a].localeCompare(skills[b], language));
  return recordOf(SKILLS, (skill) => order.indexOf(skill));
}

/** The sheet's skills, in the order of the reader's alphabet. */
export function skillsOf(t: Texts, sheet: Sheet): Sheet['skills'] {
  const places = (skillPlaces[t.language] ??= placeSkills(t));
  return sheet.skills.toSorted((a, b) => places[a.id] - places[b.id]);
}

/** Rounded down, so that no hero is said to beat 100% of rolls, or more than they do. */
export function rankOf({ heroes }: Texts, { betterThan }: Sheet): string {
  const percent = Math.min(Math.floor(betterThan * 100), 99);
  return percent === 0 ? heroes.sheet.amongLowest : heroes.sheet.betterThan(percent);
}

/** The figures at the head of a sheet. One that needs a race or a class may have no value. */
export function vitalsOf(
  { heroes }: Texts,
  sheet: Sheet,
  hitpoints = heroes.sheet.hitpoints,
): { label: string; value?: string }[] {
  const words = heroes.sheet;
  return [
    { label: hitpoints, value: String(sheet.hitpoints) },
    { label: words.armorClass, value: String(sheet.armorClass) },
    { label: words.initiative, value: signed(sheet.initiative) },
    { label: words.speed, value: sheet.speed ? words.feet(sheet.speed) : undefined },
    { label: words.proficiencyBonus, value: signed(sheet.proficiencyBonus) },
    { label: words.passivePerception, value: String(sheet.passivePerception) },
  ];
}
