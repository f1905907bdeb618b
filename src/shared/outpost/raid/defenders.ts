import type { Role } from '../../battle/races';
import type { ClassId } from '../../heroes/classes';
import type { Ability, Aim } from './effects';

export const ATTACK = 3;
/** The rounds that an ability rests after the one it was used in. */
export const REST = 2;
export const MIGHT = { min: 1, max: 4 };

export interface Calling {
  reach: Aim;
  ability?: Ability;
}

// prettier-ignore
export const CLASS_ROWS: Record<ClassId, Required<Calling>> = {
  barbarian: { reach: 'melee', ability: { aim: 'melee', effects: [
    { verb: 'damage', on: 'frontRow', might: 1 }, { verb: 'pay', on: 'self', amount: 2 }] } },
  bard: { reach: 'ranged', ability: { aim: 'ally', effects: [
    { verb: 'privilege' }, { verb: 'ready' }, { verb: 'shield', might: 1 }] } },
  cleric: { reach: 'ranged', ability: { aim: 'hurtOrUndead', effects: [
    { verb: 'heal', amount: 4, might: 1, when: 'friend' }, { verb: 'damage', on: 'lane', amount: 2, might: 1, when: 'foe' }] } },
  druid: { reach: 'ranged', ability: { aim: 'ranged', effects: [
    { verb: 'damage', on: 'lane', amount: 1 }, { verb: 'root', on: 'lane' }, { verb: 'grow', amount: 1 }] } },
  fighter: { reach: 'melee', ability: { aim: 'self', effects: [
    { verb: 'guard', on: 'self', might: 1 }, { verb: 'damage', on: 'ahead', amount: 3, might: 1 }] } },
  monk: { reach: 'melee', ability: { aim: 'ranged', to: 'sideways', effects: [
    { verb: 'damage', amount: 1, might: 1 }, { verb: 'shove' }] } },
  paladin: { reach: 'melee', ability: { aim: 'melee', effects: [
    { verb: 'damage', amount: 3, might: 1 }, { verb: 'shield', on: 'neighbours', amount: 2, when: 'killed' }] } },
  ranger: { reach: 'ranged', ability: { aim: 'anyRaider', effects: [
    { verb: 'damage', amount: 3 }, { verb: 'mark', might: 1 }] } },
  rogue: { reach: 'melee', ability: { aim: 'unwary', effects: [
    { verb: 'damage', amount: 2, might: 1 }, { verb: 'damage', amount: 2, might: 1, when: 'windingUp' }] } },
  sorcerer: { reach: 'ranged', ability: { aim: 'ahead', effects: [
    { verb: 'damage', on: 'lane', amount: 1, might: 1 }, { verb: 'grow', amount: -1 }] } },
  warlock: { reach: 'ranged', ability: { aim: 'striking', to: 'fellow', effects: [
    { verb: 'turn' }, { verb: 'pay', on: 'self', amount: 2 }] } },
  wizard: { reach: 'ranged', ability: { aim: 'drowsy', effects: [{ verb: 'damage', amount: 3 }, { verb: 'sleep' }] } },
};

/** The battle's three roles. Its mage makes an ally privileged here too. */
export const MILITIA: Record<Role, Calling & { hp: number; attack: number }> = {
  warrior: { hp: 10, attack: 3, reach: 'melee' },
  archer: { hp: 7, attack: 2, reach: 'ranged' },
  mage: {
    hp: 6,
    attack: 2,
    reach: 'ranged',
    ability: { aim: 'ally', effects: [{ verb: 'privilege' }, { verb: 'shield', amount: 2 }] },
  },
};
