import { defineStore } from 'pinia';
import { ref, watch } from 'vue';
import type { Move } from '#shared/battle/log';
import { ACTIONS } from '#shared/battle/races';
import { useBattle } from '../store';

export const MOVE_KINDS = ['all', ...ACTIONS, 'death'] as const;

/** Which moves the log lists. A click on a unit's card sets it too. */
export const useLogFilter = defineStore('battle.logFilter', () => {
  const store = useBattle();
  const unit = ref<string>();
  const kind = ref<(typeof MOVE_KINDS)[number]>('all');

  function allows({ actor, target, action, died }: Move): boolean {
    const isOfUnit = !unit.value || actor === unit.value || target === unit.value;
    return isOfUnit && (kind.value === 'death' ? died : [action, 'all'].includes(kind.value));
  }

  watch(
    () => store.battle.serial,
    () => ([unit.value, kind.value] = [undefined, 'all']),
  );

  return { unit, kind, allows };
});
