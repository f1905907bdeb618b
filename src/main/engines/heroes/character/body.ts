// Armour class, speed and hit points.
import type { Figure, FullSheet, Part } from '#shared/heroes/character/sheet';
import { CLASSES } from '#shared/heroes/classes';
import { RACES } from '#shared/heroes/races';
import { BASE_ARMOR_CLASS } from '#shared/heroes/srd/levels';
import { sum } from '#shared/lists';
import { Random } from '../../random';
import type { Item } from './entries';
import { rulePart, totalOf, type Ledger } from './ledger';

const ARMOR_SLOWS_BY = 10;

/** The levels of exhaustion at which these set in. */
const EXHAUSTED = { halfSpeed: 2, halfHitPoints: 4, noSpeed: 5 };

export function armorClassOf(ledger: Ledger): Figure {
  const { shield } = ledger;
  const parts = [...armorParts(ledger, ledger.armor), ...ledger.bonuses('armorClass')];
  if (shield?.armor) parts.push({ from: shield.term, value: shield.armor.base });
  return ledger.figure('armorClass', parts);
}

/** What a suit of armour would give or, with none, the hero's best way of going without. */
export function armorParts(ledger: Ledger, suit: Item | undefined): Part[] {
  const dexterity = ledger.abilityPart('dexterity');
  if (suit?.armor) {
    const { base, dexterityCap } = suit.armor;
    const worn = { from: suit.term, value: base };
    if (dexterityCap === 0) return [worn];
    return [worn, { ...dexterity, value: Math.min(dexterity.value, dexterityCap ?? Infinity) }];
  }
  let best = [rulePart('base', BASE_ARMOR_CLASS), dexterity];
  for (const { effect, source } of ledger.career.grants('defense')) {
    const parts = [{ from: source, value: effect.base }, dexterity];
    if (effect.ability) parts.push(ledger.abilityPart(effect.ability));
    if (ledger.holds(effect.when) && totalOf(parts) > totalOf(best)) best = parts;
  }
  return best;
}

export function isSlowedBy(ledger: Ledger, suit: Item): boolean {
  const isTooHeavy = ledger.scores.strength.value < (suit.armor?.strength ?? 0);
  return isTooHeavy && !ledger.hasPerk('heavyArmorSpeed');
}

export function speedOf(ledger: Ledger): Figure {
  const { armor, career } = ledger;
  const { race } = career.hero;
  const parts: Part[] = [{ from: { kind: 'race', id: race }, value: RACES[race].speed }];
  parts.push(...ledger.bonuses('speed'));
  if (armor && isSlowedBy(ledger, armor)) parts.push({ from: armor.term, value: -ARMOR_SLOWS_BY });
  const speed = ledger.figure('speed', parts);
  const exhaustion = exhaustionOf(ledger);
  if (exhaustion >= EXHAUSTED.noSpeed) return exhausted(speed, 0);
  return exhaustion >= EXHAUSTED.halfSpeed ? exhausted(speed, 1 / 2) : speed;
}

export function hitDiceOf({ career, character }: Ledger): FullSheet['hitDice'] {
  const sides = CLASSES[career.hero.class].hitDie;
  const rolled = character.rolledHitPoints ?? false;
  const random = rolled ? new Random(character.seed, 'hit points') : undefined;
  const later = character.levels.slice(1).map(() => (random?.below(sides) ?? sides / 2) + 1);
  return { sides, rolled, gains: [sides, ...later] };
}

export function hitPointsOf(ledger: Ledger): Figure {
  const constitution = ledger.abilityPart('constitution');
  // However frail the hero, a level gives at least one.
  const gains = hitDiceOf(ledger).gains.map((gain) => Math.max(gain, 1 - constitution.value));
  const hitPoints = ledger.figure('hitPoints', [
    rulePart('hitDice', sum(gains)),
    { ...constitution, value: constitution.value * ledger.level },
    ...ledger.bonuses('hitPoints'),
  ]);
  return exhaustionOf(ledger) >= EXHAUSTED.halfHitPoints ? exhausted(hitPoints, 1 / 2) : hitPoints;
}

function exhaustionOf({ character }: Ledger): number {
  return character.play?.exhaustion ?? 0;
}

function exhausted(figure: Figure, share: number): Figure {
  const value = Math.floor(figure.value * share);
  const parts = [...figure.parts, rulePart('exhaustion', value - figure.value)];
  return { ...figure, value, parts };
}
