import { onScopeDispose } from 'vue';
import type { Message } from '#shared/contract';
import { onMessage } from './bridge';

/** Acts on one kind of message from the main process, for as long as the component lives. */
export function useMessage(kind: Message['kind'], action: () => unknown): void {
  const { off } = onMessage((message) => message.kind === kind && action());
  onScopeDispose(off);
}
