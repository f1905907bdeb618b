import { defineStore } from 'pinia';
import { ref, toRef, watch } from 'vue';
import type { Move } from '#shared/battle/log';
import { ACTIONS } from '#shared/battle/races';
import { useForm } from '../../common/forms';
import { useBattle } from '../store';

export const MOVE_KINDS = ['all', ...ACTIONS, 'death'] as const;

/** From this width of the window on, the field has room beside an open log. */
const ROOMY = 1800;

/** Whether the log is open, and which moves it lists. */
export const useLogFilter = defineStore('battle.logFilter', () => {
  const store = useBattle();
  const isOpen = toRef(useForm('battle.log', { isOpen: innerWidth >= ROOMY }), 'isOpen');
  const unit = ref<string>();
  const kind = ref<(typeof MOVE_KINDS)[number]>('all');

  function allows({ actor, target, action, died }: Move): boolean {
    const isOfUnit = !unit.value || actor === unit.value || target === unit.value;
    return isOfUnit && (kind.value === 'death' ? died : [action, 'all'].includes(kind.value));
  }

  /** Lists one unit's moves or, asked again, everyone's. */
  function follow(id: string): void {
    unit.value = unit.value === id ? undefined : id;
    isOpen.value = true;
  }

  watch(
    () => store.battle.serial,
    () => ([unit.value, kind.value] = [undefined, 'all']),
  );

  return { isOpen, unit, kind, allows, follow };
});
