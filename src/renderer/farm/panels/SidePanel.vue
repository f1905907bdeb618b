<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue';
import AppTabs from '../../common/AppTabs.vue';
import { useKeys } from '../../common/keys';
import { t } from '../../common/texts';
import { useFarm, type Tab } from '../store';
import BarnPanel from './BarnPanel.vue';
import GoalsPanel from './GoalsPanel.vue';
import MilestoneProgress from './MilestoneProgress.vue';
import ShopPanel from './ShopPanel.vue';
import WorkshopsPanel from './WorkshopsPanel.vue';

const AdvicePanel = defineAsyncComponent(() => import('./AdvicePanel.vue'));
const TABS: Tab[] = ['shop', 'barn', 'workshops', 'goals', 'advice'];

const farm = useFarm();
const tabs = computed(() =>
  TABS.filter((id) => id !== 'workshops' || farm.isSeasons).map((id) => ({
    id,
    label: t.value.farm.tabs[id],
  })),
);

const nextGoals = computed(() => farm.view.milestones.next);

useKeys({
  Digit1: () => (farm.tab = 'shop'),
  Digit2: () => (farm.tab = 'barn'),
  Digit3: () => farm.isSeasons && (farm.tab = 'workshops'),
  Digit4: () => (farm.tab = 'goals'),
  KeyA: () => (farm.tab = 'advice'),
});
</script>

<template>
  <div class="card side">
    <AppTabs v-model="farm.tab" :label="t.farm.tabsLabel" :tabs="tabs">
      <template #shop><ShopPanel /></template>
      <template #barn><BarnPanel /></template>
      <template #workshops><WorkshopsPanel /></template>
      <template #goals><GoalsPanel /></template>
      <template #advice><AdvicePanel /></template>
    </AppTabs>
    <ul v-if="nextGoals.length > 0" class="next small" :aria-label="t.farm.nextGoals">
      <li v-for="milestone in nextGoals" :key="milestone.id">
        <MilestoneProgress :milestone="milestone" />
      </li>
    </ul>
  </div>
</template>

<style scoped>
.side {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  overflow: hidden;
}
/* Chromium scrolls an opaque panel as a layer, without drawing it again. */
.side :deep(.tab-panel) {
  background: var(--surface);
}
.next {
  display: grid;
  gap: 0.25rem;
  padding: 0.4rem 0.8rem 0.55rem;
  border-top: 1px solid var(--line);
  background: var(--accent-soft);
}
</style>
