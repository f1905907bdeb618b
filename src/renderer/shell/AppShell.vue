<script setup lang="ts">
import { defineAsyncComponent, watchEffect } from 'vue';
import BattleScreen from '../battle/BattleScreen.vue';
import { useView } from '../common/bridge';
import { openPanel } from '../common/panels';
import FarmScreen from '../farm/FarmScreen.vue';
import HeroesScreen from '../heroes/HeroesScreen.vue';
import DropTarget from './DropTarget.vue';
import GameRail from './GameRail.vue';
import HintBubble from './HintBubble.vue';
import NoticeStack from './NoticeStack.vue';

const SCREENS = { battle: BattleScreen, farm: FarmScreen, heroes: HeroesScreen };
const ShellPanel = defineAsyncComponent(() => import('./ShellPanel.vue'));

const shell = useView('shell');

watchEffect(() => {
  document.documentElement.lang = shell.value.language;
  document.documentElement.dataset.game = shell.value.game;
});
</script>

<template>
  <div class="shell">
    <GameRail />
    <main>
      <KeepAlive><component :is="SCREENS[shell.game]" /></KeepAlive>
    </main>
  </div>
  <ShellPanel v-if="openPanel" :key="openPanel" :panel="openPanel" @close="openPanel = undefined" />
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
