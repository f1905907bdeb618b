import { en } from '../../texts/grammar';
import type { Opponent, UnitInfo } from '../log';
import type { Ability, Race } from '../races';
import { namesEn } from './names.en';

const DEEDS: Record<Ability, (target: string) => string> = {
  buff: (target) => `buffs ${target}`,
  curse: (target) => `curses ${target}`,
  disease: (target) => `sends a disease on ${target}`,
  attack: (target) => `attacks ${target}`,
  blade: (target) => `stabs ${target}`,
  bow: (target) => `shoots an arrow at ${target}`,
  club: (target) => `clubs ${target}`,
  crossbow: (target) => `shoots a bolt at ${target}`,
  magic: (target) => `blasts ${target} with magic`,
  melee: (target) => `strikes ${target}`,
  spear: (target) => `spears ${target}`,
  sword: (target) => `slashes ${target}`,
};

const OPPONENTS = { random: 'a random opponent', clever: 'an opponent who played to win' };

export const logEn = {
  round: (round: number) => `Round ${round}`,
  deed: (ability: Ability, target: UnitInfo) =>
    DEEDS[ability](`${target.number ? '' : 'the '}${namesEn.unitName(target)}`),
  waits: 'waits',
  damage: (blow: string) => `${blow} damage`,
  hpLeft: (hp: string) => `${hp} HP left`,
  killed: 'killed, 0 HP left',
  spellEffects: {
    buff: 'now privileged',
    curse: 'privilege lost',
    disease: 'weakened for one move',
  },
  wins: (race: Race) => `The ${race} win`,
  yields: (race: Race) => `The ${race} yield.`,
  draw: 'A draw',
  summary: (rounds: number, moves: number, survivors: number) =>
    `${en.count(rounds, 'round', 'rounds')}, ${en.count(moves, 'move', 'moves')}, ${en.count(survivors, 'survivor', 'survivors')}.`,
  commanded: (race: Race, opponent: Opponent) =>
    `A player commanded the ${race} against ${OPPONENTS[opponent]}.`,
  editedRules: 'Edited rules',
};
