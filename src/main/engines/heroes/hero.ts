import type { Edit, RollOrder } from '#shared/heroes/contract';
import { isSeeded, type Hero, type HouseRules, type Roll } from '#shared/heroes/hero';
import { ok, refuse, type Result } from '#shared/result';
import { arrangeFor } from './advice';
import { deniedChoice, settleChoices } from './choices';
import { parseDice } from './dice';
import { checkRules } from './houseRules';
import { checkName, drawName } from './names';
import { rollsOf } from './rolls';
import { basesOf, dicelessRoll } from './scores';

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

/** With no race and no class, this is the specification's hero. */
export function newHero(
  roll: Roll,
  { race, class: classId }: Pick<Hero, 'race' | 'class'> = {},
): Hero {
  return settleChoices({
    name: drawName(nameSeedOf(roll), race),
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
  if (!hero.class) return refuse('heroes.noClass', {});
  return ok({ ...hero, roll: arrangeFor(hero.roll, hero.class) });
}

export function editHero(hero: Hero, edit: Edit): Result<Hero> {
  const edited = { ...hero, choices: { ...hero.choices, ...edit.choices } };
  if (edit.race !== undefined) {
    edited.race = edit.race ?? undefined;
    // A generated name follows the race. One that the player typed stays.
    if (typeof hero.name !== 'string') edited.name = drawName(nameSeedOf(hero.roll), edited.race);
  }
  if (edit.class !== undefined) edited.class = edit.class ?? undefined;
  if (edit.background !== undefined) edited.background = edit.background ?? undefined;
  for (const field of ['name', 'backgroundName'] as const) {
    const text = edit[field];
    if (text === undefined) continue;
    const name = checkName(text);
    if (!name.ok) return name;
    edited[field] = name.value;
  }
  if (edited.background !== 'custom') delete edited.backgroundName;

  const settled = settleChoices(edited);
  return deniedChoice(settled, edit.choices ?? {}) ? refuse('heroes.badChoice', {}) : ok(settled);
}
