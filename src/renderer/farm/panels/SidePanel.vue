<script setup lang="ts">
import { computed, defineAsyncComponent, nextTick, useTemplateRef } from 'vue';
import AppTabs from '../../common/AppTabs.vue';
import { useKeys } from '../../common/keys';
import { t } from '../../common/texts';
import ActionBar from '../ActionBar.vue';
import { useHand } from '../land/hand';
import { useFarm, type Tab } from '../store';
import TodayPanel from '../today/TodayPanel.vue';
import BarnPanel from './BarnPanel.vue';
import GoalsPanel from './GoalsPanel.vue';
import MarketPanel from './MarketPanel.vue';

const AdvicePanel = defineAsyncComponent(() => import('./AdvicePanel.vue'));
const KEYS: Record<Tab, string> = {
  today: 'Digit1',
  barn: 'Digit2',
  market: 'Digit3',
  goals: 'Digit4',
  advice: 'KeyA',
};
const TABS = Object.keys(KEYS) as Tab[];

const farm = useFarm();
const hand = useHand();
const side = useTemplateRef('side');
const tabs = computed(() => TABS.map((id) => ({ id, label: t.value.farm.tabs[id] })));

/** The focus goes along, or it would fall into a field of the new panel and take the next key. */
function show(id: Tab): void {
  farm.tab = id;
  side.value?.querySelectorAll<HTMLElement>('[role=tab]')[TABS.indexOf(id)]?.focus();
}

useKeys(Object.fromEntries(TABS.map((id) => [KEYS[id], () => show(id)])));
hand.focusing.panel.on(async () => {
  // One tick to change the tab, and one for its panel to be shown.
  await nextTick();
  await nextTick();
  side.value?.querySelector<HTMLElement>('[role=tabpanel][data-state=active]')?.focus();
});
</script>

<template>
  <div ref="side" class="card side">
    <AppTabs v-model="farm.tab" :label="t.farm.tabsLabel" :tabs="tabs">
      <template #today><TodayPanel /></template>
      <template #barn><BarnPanel /></template>
      <template #market><MarketPanel /></template>
      <template #goals><GoalsPanel /></template>
      <template #advice><AdvicePanel /></template>
    </AppTabs>
    <ActionBar />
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
</style>
