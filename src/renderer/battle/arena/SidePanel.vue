<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import AppTabs from '../../common/AppTabs.vue';
import { t } from '../../common/texts';
import { useBattle } from '../store';
import MoveLog from './MoveLog.vue';
import RecentList from './RecentList.vue';

const store = useBattle();
const tab = ref<'log' | 'recent'>('log');
const tabs = computed(() => [
  { id: 'log' as const, label: t.value.battle.moves.title },
  { id: 'recent' as const, label: t.value.battle.recent.title },
]);

watch(
  () => store.battle.serial,
  () => (tab.value = 'log'),
);
</script>

<template>
  <AppTabs v-model="tab" :label="t.battle.moves.panel" :tabs="tabs">
    <template #log><MoveLog /></template>
    <template #recent><RecentList /></template>
  </AppTabs>
</template>
