import { shallowRef } from 'vue';
import type { Panel } from '#shared/common/contract';
import { onMessage } from './bridge';

/** The shell's dialog that is open: the rules, the settings and so on. */
export const openPanel = shallowRef<Panel>();

onMessage((message) => {
  if (message.kind === 'panel') openPanel.value = message.panel;
});
