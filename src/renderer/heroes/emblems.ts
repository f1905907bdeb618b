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

export function emblemOf(id: ClassId | undefined): Component {
  return id ? EMBLEMS[id] : classless;
}
