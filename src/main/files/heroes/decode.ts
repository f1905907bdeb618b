import { isDeepStrictEqual } from 'node:util';
import {
  characterOf,
  deniedChoice,
  DICE_A_THROW,
  isEarned,
  newHero,
  settleChoices,
  throwOf,
  type DndCharacter,
} from '#engines/heroes/index';
import { ABILITIES, byAbility } from '#shared/heroes/abilities';
import { isSeeded, type Hero, type Roll } from '#shared/heroes/hero';
import { ok, refuse, type Refused, type Result } from '#shared/result';
import { badField } from '../fields';
import { withCharacter } from './decodeCharacter';
import type { StoredHero } from './schema';

const INVALID = { kind: 'invalid' } as const;
const MISSING = { kind: 'missing' } as const;

/** Gives only a hero that the game itself could have made. `index` is the place in the file. */
export function decodeHero(stored: StoredHero, index: number): Result<Hero> {
  const roll = decodeRoll(stored, index);
  if (!roll.ok) return roll;
  const { race, background, backgroundName, party } = stored;
  if (backgroundName !== undefined && background !== 'custom') {
    return badField(['heroes', index, 'backgroundName'], backgroundName, INVALID);
  }
  const fresh = newHero(roll.value, { race });
  const choices = { ...stored.choices, ...stored.freeChoices };
  const hero = settleChoices({
    id: stored.id ?? fresh.id,
    name: stored.name ?? fresh.name,
    keepsName: stored.keepsName ?? (hadChosenName(stored, fresh) || undefined),
    roll: roll.value,
    race,
    class: stored.class,
    background,
    backgroundName: backgroundName ?? stored.spareBackgroundName,
    look: stored.look,
    party,
    untouched: stored.untouched,
    choices,
  });
  const denied = deniedChoice(hero, choices);
  if (denied)
    return badField(['heroes', index, 'choices', denied], choices[denied]?.join(), INVALID);
  const whole = withCharacter(hero, stored, index);
  return (whole.ok && wrongFigure(stored, characterOf(whole.value), index)) || whole;
}

/** The first release, which wrote no ids, did not mark a party's names or "Another name" either. */
function hadChosenName({ id, name, party }: StoredHero, fresh: Hero): boolean {
  if (id !== undefined || typeof name !== 'object') return false;
  return party !== undefined || !isDeepStrictEqual(name, fresh.name);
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
  if (isSeeded(method) === (seed === undefined)) {
    return badField(['heroes', index, 'seed'], seed, seed === undefined ? MISSING : INVALID);
  }
  if (isEarned(roll)) return undefined;
  if (isSeeded(method)) return refuse('heroes.notFromSeed', { hero: index + 1 });
  const bases = ABILITIES.map((ability) => roll.throws[ability].base);
  return badField(['heroes', index, 'abilities'], bases.join(), INVALID);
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
