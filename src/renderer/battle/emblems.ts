import type { Component } from 'vue';
import type { Ability, Race, Role } from '#shared/battle/races';
import IconArrow from '~icons/game-icons/broadhead-arrow';
import IconBowman from '~icons/game-icons/bowman';
import IconSword from '~icons/game-icons/broadsword';
import IconCrossbow from '~icons/game-icons/crossbow';
import IconCrownedSkull from '~icons/game-icons/crowned-skull';
import IconCurse from '~icons/game-icons/cursed-star';
import IconElfHelmet from '~icons/game-icons/elf-helmet';
import IconFireball from '~icons/game-icons/fireball';
import IconGoblin from '~icons/game-icons/goblin-head';
import IconHood from '~icons/game-icons/hooded-figure';
import IconHourglass from '~icons/game-icons/hourglass';
import IconOrc from '~icons/game-icons/orc-head';
import IconDagger from '~icons/game-icons/plain-dagger';
import IconDisease from '~icons/game-icons/poison-cloud';
import IconPunch from '~icons/game-icons/punch-blast';
import IconGrasp from '~icons/game-icons/shadow-grasp';
import IconZombie from '~icons/game-icons/shambling-zombie';
import IconSpear from '~icons/game-icons/stone-spear';
import IconTotem from '~icons/game-icons/totem-mask';
import IconBuff from '~icons/game-icons/upgrade';
import IconHelm from '~icons/game-icons/visored-helm';
import IconWizard from '~icons/game-icons/wizard-face';
import IconElf from '~icons/game-icons/woman-elf-face';
import IconClub from '~icons/game-icons/wood-club';

export const PORTRAITS: Record<Race, Record<Role, Component>> = {
  elves: { mage: IconElf, archer: IconBowman, warrior: IconElfHelmet },
  humans: { mage: IconWizard, archer: IconCrossbow, warrior: IconHelm },
  orcs: { mage: IconTotem, archer: IconOrc, warrior: IconGoblin },
  undead: { mage: IconCrownedSkull, archer: IconHood, warrior: IconZombie },
};

export const MOVE_ICONS: Record<Ability | 'wait', Component> = {
  buff: IconBuff,
  curse: IconCurse,
  disease: IconDisease,
  attack: IconGrasp,
  blade: IconDagger,
  bow: IconArrow,
  club: IconClub,
  crossbow: IconArrow,
  magic: IconFireball,
  melee: IconPunch,
  spear: IconSpear,
  sword: IconSword,
  wait: IconHourglass,
};
