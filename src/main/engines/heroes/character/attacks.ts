// Attacks with weapons, fists and breath. Those of cantrips are in `spellLines.ts`.
import type { Ability } from '#shared/heroes/abilities';
import type { Attack, Part } from '#shared/heroes/character/sheet';
import type { Term } from '#shared/heroes/character/terms';
import { RACES } from '#shared/heroes/races';
import type { Circumstance } from '#shared/heroes/srd/effects';
import { itemOf, type Item, type Weapon } from './entries';
import type { Ledger } from './ledger';
import { stepAt } from './steps';

const REACH = { usual: 5, long: 10 };

const FISTS: Weapon = {
  category: 'simple',
  kind: 'melee',
  dice: '1',
  damageType: 'bludgeoning',
  properties: ['monk'],
};

/** What is in hand comes first. */
export function weaponAttacks(ledger: Ledger): Attack[] {
  const { items, worn } = ledger.character;
  const attacks = items.flatMap(({ id, stowed }) => {
    const item = itemOf(ledger.character, id);
    if (stowed || !item?.weapon) return [];
    const lines = [weaponAttack(ledger, item, item.weapon)];
    if (item.weapon.versatileDice) lines.push(weaponAttack(ledger, item, item.weapon, 'twoHands'));
    if (worn.offHand === id) lines.push(weaponAttack(ledger, item, item.weapon, 'offHand'));
    return lines;
  });
  const rank = ({ term }: Attack): number => [worn.offHand, worn.mainHand].lastIndexOf(term.id);
  return attacks.sort((one, other) => rank(other) - rank(one));
}

export function unarmedAttack(ledger: Ledger): Attack {
  const ability = abilityFor(ledger, FISTS);
  const toHit = ledger.figure('toHit.unarmed', ledger.testParts(ability, true));
  const bonus = ledger.figure('damage.unarmed', [ledger.abilityPart(ability)]);
  return {
    id: 'unarmed',
    term: { kind: 'rule', id: 'unarmed' },
    kind: 'unarmed',
    toHit: { ...toHit, disadvantage: ledger.hindranceTo(ability) },
    damage: { dice: bestDice(ledger, FISTS, '1'), bonus, type: 'bludgeoning' },
    reach: REACH.usual,
    properties: [],
  };
}

export function breathAttacks(ledger: Ledger): Attack[] {
  const id = 'breath-weapon';
  const [breath] = ledger.career.grants('breath');
  if (!breath) return [];
  const { dice, type, area, save } = breath.effect;
  const difficulty = ledger.figure(`difficulty.${id}`, ledger.difficultyParts('constitution'));
  const bonus = ledger.figure(`damage.${id}`, []);
  const damage = { dice: stepAt(dice, ledger.level) ?? '0', bonus, type };
  const term: Term = { kind: 'feature', id };
  return [
    { id, term, kind: 'breath', save: { ability: save, difficulty }, damage, area, properties: [] },
  ];
}

export function averageOf(dice: string): number {
  const [count = 0, sides = 1] = dice.split('d').map(Number);
  return (count * (sides + 1)) / 2;
}

function weaponAttack(ledger: Ledger, item: Item, weapon: Weapon, grip?: Attack['grip']): Attack {
  const { term } = item;
  const { worn } = ledger.character;
  const id = grip ? `${term.id}/${grip}` : term.id;
  const ability = abilityFor(ledger, weapon);
  const circumstance = circumstanceOf(ledger, term.id, weapon, grip);
  const ownBonus: Part = { from: term, value: weapon.bonus ?? 0 };

  const toHit = ledger.figure(`toHit.${id}`, [
    ...ledger.testParts(ability, ledger.career.isTrainedIn(item)),
    ...ledger.bonuses('toHit', circumstance),
    ownBonus,
  ]);
  const modifier = ledger.abilityPart(ability);
  const losesModifier =
    grip === 'offHand' && modifier.value > 0 && !ledger.hasPerk('offHandModifier');
  const bonus = ledger.figure(`damage.${id}`, [
    ...(losesModifier ? [] : [modifier]),
    ...ledger.bonuses('damage', circumstance),
    ownBonus,
  ]);
  const dice = grip === 'twoHands' ? weapon.versatileDice : weapon.dice;
  const type = weapon.damageType ?? undefined;
  const reach = weapon.properties.includes('reach') ? REACH.long : REACH.usual;

  return {
    id,
    term,
    kind: 'weapon',
    grip,
    wielded: (grip ? grip === 'offHand' : worn.mainHand === term.id) || undefined,
    toHit: { ...toHit, disadvantage: ledger.hindranceTo(ability) ?? tooLarge(ledger, weapon) },
    damage: dice ? { dice: bestDice(ledger, weapon, dice), bonus, type } : undefined,
    reach: weapon.kind === 'melee' ? reach : undefined,
    range: weapon.range,
    properties: weapon.properties,
  };
}

function circumstanceOf(
  { character: { worn } }: Ledger,
  id: string,
  { kind, properties }: Weapon,
  grip: Attack['grip'],
): Circumstance | undefined {
  if (kind === 'ranged') return 'rangedWeapon';
  const isPaired = !!worn.mainHand && !!worn.offHand && [worn.mainHand, worn.offHand].includes(id);
  return grip || isPaired || properties.includes('two-handed') ? undefined : 'loneMeleeWeapon';
}

function abilityFor(ledger: Ledger, weapon: Weapon): Ability {
  if (weapon.properties.includes('finesse') || martialArtsDice(ledger, weapon)) {
    return ledger.modifier('strength') > ledger.modifier('dexterity') ? 'strength' : 'dexterity';
  }
  return weapon.kind === 'melee' ? 'strength' : 'dexterity';
}

function martialArtsDice(ledger: Ledger, { properties }: Weapon): string | undefined {
  const [arts] = ledger.career.grants('martialArts');
  const applies = arts && properties.includes('monk') && ledger.holds('noArmorOrShield');
  return applies ? stepAt(arts.effect.dice, ledger.level) : undefined;
}

function bestDice(ledger: Ledger, weapon: Weapon, own: string): string {
  const arts = martialArtsDice(ledger, weapon);
  return arts && averageOf(arts) > averageOf(own) ? arts : own;
}

/** A small hero has disadvantage with a heavy weapon. */
export function tooLarge({ career }: Ledger, { properties }: Weapon): Term | undefined {
  const { race } = career.hero;
  const isTooLarge = RACES[race].size === 'small' && properties.includes('heavy');
  return isTooLarge ? { kind: 'race', id: race } : undefined;
}
