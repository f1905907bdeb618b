import { computed, type ComputedRef } from 'vue';
import type { Difference } from '#shared/heroes/character/choices';
import { useHeroes } from '../../store';

/** What came and went with the edit that Undo would take back, if it was of the selected hero. */
export function useLastDifference(): ComputedRef<Difference | undefined> {
  const store = useHeroes();
  return computed(() => {
    const { lastChange, selected } = store.view;
    if (lastChange?.kind !== 'other' || lastChange.id !== selected?.id) return undefined;
    const { difference } = lastChange;
    return difference && Object.values(difference).flat().length > 0 ? difference : undefined;
  });
}
