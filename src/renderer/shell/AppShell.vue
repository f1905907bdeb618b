<script setup lang="ts">
import { defineAsyncComponent, watchEffect } from 'vue';
import { useView } from '../common/bridge';
import { isTextField } from '../common/focus';
import { useMessage } from '../common/messages';
import { openPanel } from '../common/panels';
import DropTarget from './DropTarget.vue';
import GameRail from './GameRail.vue';
import HintBubble from './HintBubble.vue';
import NoticeStack from './NoticeStack.vue';
import { screen } from './screens';

const ShellPanel = defineAsyncComponent(() => import('./ShellPanel.vue'));

const shell = useView('shell');

useMessage('undo', () => isTextField(document.activeElement) && document.execCommand('undo'));

watchEffect(() => {
  document.documentElement.lang = shell.value.language;
  document.documentElement.dataset.game = screen.value?.game;
});
</script>

<template>
  <div class="shell">
    <GameRail />
    <main>
      <KeepAlive><component :is="screen?.component" /></KeepAlive>
    </main>
  </div>
  <ShellPanel
    v-if="openPanel && screen?.game === shell.game"
    :key="openPanel"
    :panel="openPanel"
    @close="openPanel = undefined"
  />
  <NoticeStack />
  <HintBubble />
  <DropTarget />
</template>

<style scoped>
.shell {
  display: grid;
  grid-template: minmax(0, 1fr) / auto minmax(0, 1fr);
  height: 100vh;
}
main {
  background: color-mix(in srgb, var(--accent) 3%, var(--background));
}
</style>
