import { computedAsync } from '@vueuse/core';
import type { Ref } from 'vue';
import type { Result } from '#shared/result';

/**
 * A call's latest answer. The call is made again when anything reactive that it reads changes.
 * With nothing to ask, there is no answer.
 */
export function useAnswer<T>(
  ask: () => Promise<Result<T>> | undefined,
): Readonly<Ref<T | undefined>> {
  return computedAsync(async () => {
    const answer = await ask();
    return answer?.ok ? answer.value : undefined;
  }, undefined);
}
