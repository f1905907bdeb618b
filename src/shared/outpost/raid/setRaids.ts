import type { ClassId } from '../../heroes/classes';
import type { Name } from '../../heroes/hero';
import type { RaceId } from '../../heroes/races';
import type { PerkId } from './perks';
import type { RaiderId } from './raiders';

interface Veteran {
  name: Name;
  race: RaceId;
  hp: number;
}

/** The heroes of the set raids, one of each class. */
export const VETERANS: Record<ClassId, Veteran> = {
  barbarian: { name: { en: 'Urga', ru: 'Урга' }, race: 'half-orc', hp: 16 },
  bard: { name: { en: 'Linnet', ru: 'Линнет' }, race: 'half-elf', hp: 11 },
  cleric: { name: { en: 'Dorgan', ru: 'Дорган' }, race: 'dwarf', hp: 11 },
  druid: { name: { en: 'Ivael', ru: 'Иваэль' }, race: 'elf', hp: 11 },
  fighter: { name: { en: 'Brana', ru: 'Брана' }, race: 'dwarf', hp: 12 },
  monk: { name: { en: 'Tobbin', ru: 'Тоббин' }, race: 'halfling', hp: 11 },
  paladin: { name: { en: 'Korrath', ru: 'Коррат' }, race: 'dragonborn', hp: 13 },
  ranger: { name: { en: 'Selwen', ru: 'Сельвен' }, race: 'elf', hp: 12 },
  rogue: { name: { en: 'Pimm', ru: 'Пимм' }, race: 'halfling', hp: 11 },
  sorcerer: { name: { en: 'Marek', ru: 'Марек' }, race: 'human', hp: 9 },
  warlock: { name: { en: 'Zevra', ru: 'Зевра' }, race: 'tiefling', hp: 12 },
  wizard: { name: { en: 'Nimbit', ru: 'Нимбит' }, race: 'gnome', hp: 9 },
};
export const VETERAN_MIGHT = 3;

type Lane = 'a' | 'b' | 'c';

export interface SetRaid {
  /** Each veteran's place, and upgrades. */
  squad: Partial<Record<ClassId, readonly [`${Lane}${1 | 2}`, ...PerkId[]]>>;
  /** Who comes in each round, and by which lane. */
  waves: readonly (readonly `${RaiderId} ${Lane}`[])[];
  /** How many fields each lane has: two, if left out. */
  fields?: readonly [number, number, number];
  graves?: readonly ClassId[];
}

// prettier-ignore
const TABLE = {
  firstBlood: {
    squad: { fighter: ['b2'], ranger: ['b1'] },
    waves: [['goblin b'], ['goblin a']], fields: [1, 2, 0] },
  openLane: {
    squad: { fighter: ['a2'], ranger: ['a1'] },
    waves: [['zombie c'], ['wisp b']], fields: [1, 1, 2] },
  rightOrder: {
    squad: { ranger: ['b1'], fighter: ['b2'], bard: ['a1'] },
    waves: [['zombie b'], ['skeleton c', 'wisp a'], ['zombie b']] },
  oldBones: {
    squad: { cleric: ['b1'], fighter: ['a2'], sorcerer: ['c1'] },
    waves: [['skeleton a', 'skeleton b', 'hunter b'], ['zombie c', 'hunter c'], ['skeleton a', 'wisp c']] },
  torches: {
    squad: { paladin: ['b2'], rogue: ['a2'], ranger: ['c1'] },
    waves: [['torchbearer a', 'torchbearer c', 'goblin b'], ['goblin c'], ['goblin c', 'archer a'], ['torchbearer b']] },
  twoBrutes: {
    squad: { rogue: ['b2'], warlock: ['a1'], druid: ['c1'] },
    waves: [['brute a', 'brute c'], ['goblin b', 'goblin c'], ['torchbearer a']] },
  sidestep: {
    squad: { monk: ['b2'], sorcerer: ['a1'], fighter: ['c2'], wizard: ['b1'] },
    waves: [['goblin a', 'archer b', 'shaman c', 'goblin c'], ['brute c'], ['torchbearer a', 'goblin a'], ['archer c', 'goblin b']] },
  nightWatch: {
    squad: { wizard: ['a1'], paladin: ['b2'], ranger: ['c1'], bard: ['b1'] },
    waves: [['necromancer b', 'skeleton a', 'wisp c'], ['zombie b', 'hunter a'], ['skeleton c', 'wisp a'], ['hunter c', 'wisp b', 'wisp a']] },
  warlord: {
    squad: { barbarian: ['b2', 'bloodlust'], ranger: ['a1', 'snare'], cleric: ['b1', 'sanctuary'], rogue: ['c2', 'venom'] },
    waves: [['warlord b', 'goblin a', 'archer b'], ['goblin c', 'torchbearer a'], ['shaman c'], ['goblin a', 'archer c']] },
  thinLine: {
    squad: { warlock: ['b1', 'goad'], monk: ['b2', 'flurry'] },
    waves: [['goblin a', 'goblin c', 'archer b'], ['brute a'], ['torchbearer a']] },
  vampire: {
    squad: { fighter: ['b2', 'riposte'], druid: ['a1', 'thorns'], paladin: ['c2', 'zeal'], bard: ['b1', 'encore'] },
    waves: [['vampire b', 'hunter a', 'hunter c', 'skeleton c', 'skeleton a'], ['skeleton a', 'wisp b'], ['zombie c'], ['hunter a', 'wisp c', 'skeleton c']] },
  firebrand: {
    squad: { rogue: ['b2', 'knives'], sorcerer: ['a1', 'distantSpell'], monk: ['c2', 'windStep'], cleric: ['b1', 'blessing'] },
    waves: [['firebrand b', 'goblin b', 'torchbearer a'], ['goblin c', 'torchbearer c', 'archer b'], ['brute a', 'torchbearer a'], ['archer c', 'archer b']] },
  longNight: {
    squad: { cleric: ['b1', 'blessing', 'radiance'], barbarian: ['b2', 'fury', 'cleave'], wizard: ['a1', 'nightmare', 'missiles'], warlock: ['c1', 'goad', 'agony'] },
    waves: [['zombie a', 'zombie b', 'necromancer c', 'wisp a', 'zombie c'], ['skeleton c', 'hunter b', 'zombie a'], ['necromancer a', 'skeleton b', 'wisp c'], ['zombie c', 'hunter b', 'skeleton a']] },
  horde: {
    squad: { barbarian: ['b2', 'bloodlust', 'cleave'], sorcerer: ['a1', 'distantSpell', 'wildfire'], bard: ['b1', 'encore', 'anthem'], paladin: ['c2', 'zeal', 'judgement'] },
    waves: [['brute a', 'goblin b', 'goblin c', 'shaman b', 'archer a', 'torchbearer c'], ['brute c', 'goblin b', 'archer b'], ['shaman a', 'goblin a', 'torchbearer c'], ['brute b', 'torchbearer a', 'goblin c']] },
  lich: {
    squad: { paladin: ['b2', 'layOnHands', 'judgement'], rogue: ['a2', 'knives', 'assassin'], ranger: ['c1', 'snare', 'quarry'], druid: ['b1', 'thorns', 'overgrowth'], monk: ['c2', 'flurry', 'whirlwind'] },
    waves: [['lich b', 'zombie b', 'skeleton a', 'wisp c', 'hunter a'], ['zombie c', 'necromancer b', 'skeleton a'], ['zombie b', 'wisp c', 'skeleton b'], ['necromancer c', 'hunter a', 'zombie b']],
    graves: ['fighter', 'barbarian', 'wizard'] },
} satisfies Record<string, SetRaid>;

export type SetRaidId = keyof typeof TABLE;
export const SET_RAIDS: Record<SetRaidId, SetRaid> = TABLE;
/** The easiest first. */
export const SET_RAID_IDS = Object.keys(TABLE) as SetRaidId[];
/** So many of the first ones teach the game. */
export const LESSONS = 3;
