import { createSharedComposable, useWindowSize } from '@vueuse/core';
import { computed, type ComputedRef } from 'vue';

/** The size of a rem in pixels, which follows the size of the window. */
export const useRem = createSharedComposable((): ComputedRef<number> => {
  const { width, height } = useWindowSize();
  return computed(() => {
    void [width.value, height.value];
    return parseFloat(getComputedStyle(document.documentElement).fontSize);
  });
});
