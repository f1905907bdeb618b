<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue';
import { EXPERIMENTS } from '#shared/battle/odds';
import AppTabs from '../../common/AppTabs.vue';
import { t } from '../../common/texts';
import OddsPanel from './OddsPanel.vue';
import RulesEditor from './RulesEditor.vue';
import { useLab } from './store';

const SweepPanel = defineAsyncComponent(() => import('./SweepPanel.vue'));

const lab = useLab();
const tabs = computed(() => EXPERIMENTS.map((id) => ({ id, label: t.value.battle.lab.tabs[id] })));
</script>

<template>
  <div class="lab">
    <RulesEditor />
    <AppTabs v-model="lab.form.kind" class="card" :label="t.battle.lab.experiments" :tabs="tabs">
      <template #odds><OddsPanel /></template>
      <template #sweep><SweepPanel /></template>
    </AppTabs>
  </div>
</template>

<style scoped>
.lab {
  display: grid;
  grid-template: minmax(0, 1fr) / 21.5rem minmax(0, 1fr);
  gap: 0.6rem;
}
</style>
