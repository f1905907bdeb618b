import * as z from 'zod';
import { deniedChoice, settleChoices } from '#engines/heroes/choices';
import { DICE_A_THROW, FACES, throwOf } from '#engines/heroes/dice';
import type { DndCharacter } from '#engines/heroes/dndCharacter';
import { newHero } from '#engines/heroes/hero';
import { checkName } from '#engines/heroes/names';
import { basesOf, pointsLeft, seededRoll, STANDARD_ARRAY } from '#engines/heroes/scores';
import { characterOf } from '#engines/heroes/sheet';
import { ABILITIES, byAbility } from '#shared/heroes/abilities';
import { BACKGROUND_IDS } from '#shared/heroes/backgrounds';
import { CLASS_IDS } from '#shared/heroes/classes';
import { isSeeded, METHODS, type Hero, type Roll } from '#shared/heroes/hero';
import { RACE_IDS } from '#shared/heroes/races';
import { choicesSchema, scoreSchema } from '#shared/heroes/schemas';
import { ok, refuse, type Refused, type Result } from '#shared/result';
import { checkSeed } from '#shared/seed';
import { badField } from '../fields';

const INVALID = { kind: 'invalid' } as const;
const MISSING = { kind: 'missing' } as const;

const nameSchema = z.string().transform((text, context) => {
  const name = checkName(text);
  if (!name.ok) context.addIssue({ code: 'custom' });
  return name.ok ? name.value : text;
});

const abilitySchema = z.object({
  dice: z.array(z.int().min(1).max(FACES)).default([]),
  base: scoreSchema.optional(),
  score: z.int().optional(),
  modifier: z.int().optional(),
});

export const heroSchema = z.object({
  name: z.union([nameSchema, z.object({ en: nameSchema, ru: nameSchema })]).optional(),
  method: z.enum(METHODS).default('dice'),
  seed: z
    .string()
    .refine((seed) => checkSeed(seed).ok)
    .optional(),
  race: z.enum(RACE_IDS).optional(),
  class: z.enum(CLASS_IDS).optional(),
  background: z.enum(BACKGROUND_IDS).optional(),
  backgroundName: nameSchema.optional(),
  party: z.enum(['member', 'locked']).optional(),
  hitpoints: z.int().optional(),
  abilities: z.object(byAbility(() => abilitySchema)),
  choices: choicesSchema.default({}),
});

type StoredHero = z.infer<typeof heroSchema>;

/** Gives only a hero that the game itself could have made. `index` is the place in the file. */
export function decodeHero(stored: StoredHero, index: number): Result<Hero> {
  const roll = decodeRoll(stored, index);
  if (!roll.ok) return roll;
  const { race, background, backgroundName, party, choices } = stored;
  if (backgroundName !== undefined && background !== 'custom') {
    return badField(['heroes', index, 'backgroundName'], backgroundName, INVALID);
  }
  const hero = settleChoices({
    name: stored.name ?? newHero(roll.value, { race }).name,
    roll: roll.value,
    race,
    class: stored.class,
    background,
    backgroundName,
    party,
    choices,
  });
  const denied = deniedChoice(hero, choices);
  if (denied)
    return badField(['heroes', index, 'choices', denied], choices[denied]?.join(), INVALID);
  return wrongFigure(stored, characterOf(hero), index) ?? ok(hero);
}

function decodeRoll({ method, seed, abilities }: StoredHero, index: number): Result<Roll> {
  const diceEach = method === 'array' || method === 'points' ? 0 : DICE_A_THROW[method];
  for (const ability of ABILITIES) {
    const { dice, base } = abilities[ability];
    const path = ['heroes', index, 'abilities', ability];
    if (dice.length !== diceEach) {
      const kind = dice.length < diceEach ? 'below' : 'above';
      return badField([...path, 'dice'], dice, { kind, limit: diceEach, of: 'length' });
    }
    if (diceEach === 0 && base === undefined) return badField([...path, 'base'], base, MISSING);
  }
  const throws = byAbility((ability) => {
    const { dice, base = 0 } = abilities[ability];
    return diceEach > 0 ? throwOf(dice) : { dice, base };
  });
  const roll = { method, seed, throws };
  return unearned(roll, index) ?? ok(roll);
}

/** Refuses scores that their method and seed cannot have given. */
function unearned(roll: Roll, index: number): Refused | undefined {
  const { method, seed } = roll;
  if (isSeeded(method)) {
    if (seed === undefined) return badField(['heroes', index, 'seed'], seed, MISSING);
    const same = diceInAnyOrder(roll) === diceInAnyOrder(seededRoll(seed, method));
    return same ? undefined : refuse('heroes.notFromSeed', { hero: index + 1 });
  }
  if (seed !== undefined) return badField(['heroes', index, 'seed'], seed, INVALID);
  const bases = basesOf(roll);
  const fair = {
    dice: true,
    array: STANDARD_ARRAY.every((score) => bases.includes(score)),
    points: pointsLeft(roll).ok,
  }[method];
  return fair ? undefined : badField(['heroes', index, 'abilities'], bases.join(), INVALID);
}

function diceInAnyOrder({ throws }: Roll): string {
  return ABILITIES.map((ability) => throws[ability].dice.join(''))
    .sort()
    .join();
}

/** A figure that was edited is refused: recomputing it would drop the edit without a word. */
function wrongFigure(
  stored: StoredHero,
  character: DndCharacter,
  index: number,
): Refused | undefined {
  const compare = (
    field: string,
    found: number | undefined,
    expected: number,
  ): Refused | undefined =>
    found === undefined || found === expected
      ? undefined
      : refuse('heroes.wrongFigure', { field: `heroes[${index}].${field}`, found, expected });

  for (const ability of ABILITIES) {
    const { base, score, modifier } = stored.abilities[ability];
    const wrong =
      compare(`abilities.${ability}.base`, base, character.throws[ability].base) ??
      compare(`abilities.${ability}.score`, score, character[ability]) ??
      compare(`abilities.${ability}.modifier`, modifier, character.modifier(character[ability]));
    if (wrong) return wrong;
  }
  return compare('hitpoints', stored.hitpoints, character.hitpoints);
}
