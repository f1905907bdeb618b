import type { Component } from 'vue';
import type { Ability } from '#shared/battle/races';
import IconArrow from '~icons/game-icons/broadhead-arrow';
import IconSword from '~icons/game-icons/broadsword';
import IconCurse from '~icons/game-icons/cursed-star';
import IconFireball from '~icons/game-icons/fireball';
import IconHourglass from '~icons/game-icons/hourglass';
import IconDagger from '~icons/game-icons/plain-dagger';
import IconDisease from '~icons/game-icons/poison-cloud';
import IconPunch from '~icons/game-icons/punch-blast';
import IconGrasp from '~icons/game-icons/shadow-grasp';
import IconSpear from '~icons/game-icons/stone-spear';
import IconBuff from '~icons/game-icons/upgrade';
import IconClub from '~icons/game-icons/wood-club';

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
