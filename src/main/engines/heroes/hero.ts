import type { Ability } from '#shared/heroes/abilities';
import { isComplete } from '#shared/heroes/character/complete';
import type { Edit, RollOrder } from '#shared/heroes/contract';
import { isSeeded, type Hero, type HouseRules, type Roll } from '#shared/heroes/hero';
import { ok, refuse, type Result } from '#shared/result';
import { arrangeFor } from './advice';
import { arranged } from './character/advice/origins';
import { refit } from './character/settle';
import { deniedChoice, replacementSkills, settleChoices } from './choices';
import { parseDice } from './dice';
import { checkRules } from './houseRules';
import { drawId } from './ids';
import { checkName, drawAnyName, drawName } from './names';
import { rollsOf } from './rolls';
import { basesOf, buy, dicelessRoll, swap } from './scores';

/** The seed is used only by a seeded method, and so are the house rules. */
export function makeRoll(
  { method, seed, dice = '' }: RollOrder & { seed: string },
  rules: HouseRules,
): Result<Roll> {
  if (method === 'dice') return parseDice(dice);
  if (!isSeeded(method)) return ok(dicelessRoll(method));
  const allowed = checkRules(method, rules);
  return allowed.ok ? ok(rollsOf(seed, method, rules).next().value) : allowed;
}

/** With no race and no class, this is the specification's hero. `seed` gives the id and the name. */
export function newHero(
  roll: Roll,
  { race, class: classId }: Pick<Hero, 'race' | 'class'> = {},
  seed = nameSeedOf(roll),
): Hero {
  return settleChoices({
    id: drawId(seed),
    name: drawName(seed, race),
    roll,
    race,
    class: classId,
    choices: {},
  });
}

export function nameSeedOf(roll: Roll): string {
  return roll.seed ?? basesOf(roll).join();
}

export function arrange(hero: Hero): Result<Hero> {
  if (isComplete(hero)) return ok(withRoll(hero, hero.roll));
  if (!hero.class) return refuse('heroes.noClass', {});
  return ok({ ...hero, roll: arrangeFor(hero.roll, hero.class) });
}

/** A complete character arranges its dice, and makes again the picks that they spoil. */
export function withRoll(hero: Hero, roll: Roll): Hero {
  if (!isComplete(hero)) return { ...hero, roll };
  return refit({ ...hero, roll: arranged(roll, hero.class) }, hero);
}

export function swapScores(hero: Hero, one: Ability, other: Ability): Result<Hero> {
  return ok({ ...hero, roll: swap(hero.roll, one, other) });
}

/** Raises or lowers a bought score by `step`. */
export function buyScore(hero: Hero, ability: Ability, step: number): Result<Hero> {
  const roll = buy(hero.roll, ability, hero.roll.throws[ability].base + step);
  return roll.ok ? ok({ ...hero, roll: roll.value }) : roll;
}

export function giveAnotherName(hero: Hero, seed: string): Result<Hero> {
  return ok({ ...hero, name: drawAnyName(seed, hero.race), keepsName: true });
}

export function editHero(hero: Hero, edit: Edit): Result<Hero> {
  const edited = { ...hero, choices: { ...hero.choices, ...edit.choices } };
  if (edit.race !== undefined) {
    edited.race = edit.race ?? undefined;
    const followsRace = typeof hero.name !== 'string' && !hero.keepsName;
    if (followsRace) edited.name = drawName(nameSeedOf(hero.roll), edited.race);
  }
  if (edit.class !== undefined) edited.class = edit.class ?? undefined;
  if (edited.class !== hero.class && !edit.choices?.classSkills) {
    // A skill that the new class does not list must not pass for a replacement.
    const unlisted = replacementSkills(edited);
    edited.choices.classSkills = hero.choices.classSkills?.filter((id) => !unlisted.includes(id));
  }
  if (edit.background !== undefined) edited.background = edit.background ?? undefined;
  for (const field of ['name', 'backgroundName'] as const) {
    const text = edit[field];
    if (text === undefined) continue;
    const name = checkName(text);
    if (!name.ok) return name;
    edited[field] = name.value;
  }

  const settled = settleChoices(edited);
  if (deniedChoice(settled, edit.choices ?? {})) return refuse('heroes.badChoice', {});
  if (!isComplete(hero) || !isComplete(settled)) return ok(settled);

  const lineage = [edit.race, edit.class, edit.background];
  if (lineage.includes(null)) return refuse('heroes.needsLineage', {});
  return ok(edit.choices || lineage.some(Boolean) ? refit(settled, hero) : settled);
}
