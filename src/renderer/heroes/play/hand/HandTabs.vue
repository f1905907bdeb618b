<script setup lang="ts">
import { computed, watchEffect } from 'vue';
import type { SelectedPlayer } from '#shared/heroes/play/views';
import IconGear from '~icons/lucide/backpack';
import IconFeatures from '~icons/lucide/star';
import IconFight from '~icons/lucide/swords';
import IconSpells from '~icons/lucide/wand-sparkles';
import AppTabs from '../../../common/AppTabs.vue';
import type { CharacterView } from '../../character/editing';
import GearPage from '../../character/gear/GearPage.vue';
import { tc } from '../../characterTexts';
import { usePlay } from '../store';
import FeatureList from './FeatureList.vue';
import FightPage from './FightPage.vue';
import SpellList from './SpellList.vue';

const { player } = defineProps<{ player: SelectedPlayer; hero: CharacterView }>();
const store = usePlay();

const ICONS = { fight: IconFight, spells: IconSpells, features: IconFeatures, gear: IconGear };

const tabs = computed(() =>
  (['fight', 'spells', 'features', 'gear'] as const)
    .filter((id) => id !== 'spells' || player.sheet.spells.length > 0)
    .map((id) => ({ id, icon: ICONS[id], label: tc.value.play.tabs[id] })),
);
watchEffect(() => {
  if (!tabs.value.some(({ id }) => id === store.tab)) store.tab = 'fight';
});
</script>

<template>
  <AppTabs v-model="store.tab" class="hand card" :label="tc.play.tabs.label" :tabs="tabs">
    <template #fight><FightPage class="page" :player="player" /></template>
    <template #spells><SpellList class="page" :player="player" /></template>
    <template #features><FeatureList class="page" :player="player" /></template>
    <template #gear><GearPage class="page" :hero="hero" /></template>
  </AppTabs>
</template>

<style scoped>
.hand {
  container-type: inline-size;
  overflow: hidden;
}
/* The editor's two columns would not fit here. */
@container (width < 44rem) {
  .hand .page {
    grid-template-columns: minmax(0, 1fr);
  }
}
.page {
  padding: 0.5rem 0.6rem;
  font-size: 0.95rem;
}
</style>
