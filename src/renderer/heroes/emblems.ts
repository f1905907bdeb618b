import type { Component } from 'vue';
import type { ClassId } from '#shared/heroes/classes';
import barbarian from '~icons/game-icons/barbarian';
import ranger from '~icons/game-icons/bow-arrow';
import rogue from '~icons/game-icons/cloak-dagger';
import fighter from '~icons/game-icons/crossed-swords';
import sorcerer from '~icons/game-icons/fire-spell-cast';
import monk from '~icons/game-icons/high-punch';
import cleric from '~icons/game-icons/holy-symbol';
import bard from '~icons/game-icons/lyre';
import druid from '~icons/game-icons/oak-leaf';
import classless from '~icons/game-icons/rolling-dices';
import wizard from '~icons/game-icons/spell-book';
import paladin from '~icons/game-icons/templar-shield';
import warlock from '~icons/game-icons/warlock-eye';

const EMBLEMS: Record<ClassId, Component> = {
  barbarian,
  bard,
  cleric,
  druid,
  fighter,
  monk,
  paladin,
  ranger,
  rogue,
  sorcerer,
  warlock,
  wizard,
};

/** Each class's colour, as an angle on the colour wheel. */
const HUES: Record<ClassId, number> = {
  barbarian: 35,
  bard: 340,
  cleric: 80,
  druid: 135,
  fighter: 20,
  monk: 200,
  paladin: 245,
  ranger: 160,
  rogue: 280,
  sorcerer: 5,
  warlock: 310,
  wizard: 265,
};

export function hueOf(id: ClassId): number {
  return HUES[id];
}

export function emblemOf(id: ClassId | undefined): Component {
  return id ? EMBLEMS[id] : classless;
}
