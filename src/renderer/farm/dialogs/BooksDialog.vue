<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import IconExport from '~icons/lucide/download';
import AppButton from '../../common/AppButton.vue';
import AppDialog from '../../common/AppDialog.vue';
import AppTabs from '../../common/AppTabs.vue';
import LineChart from '../../common/LineChart.vue';
import { send } from '../../common/send';
import { t } from '../../common/texts';
import { useFarm } from '../store';
import { useAnswer } from '../useAnswer';
import LedgerTable from './LedgerTable.vue';
import PricesChart from './PricesChart.vue';
import WorthChart from './WorthChart.vue';

defineEmits<{ close: [] }>();

const TABS = ['worth', 'income', 'prices', 'ledger'] as const;

const farm = useFarm();
const f = computed(() => t.value.farm);
const tab = shallowRef<(typeof TABS)[number]>(farm.charted ? 'prices' : 'worth');
const tabs = computed(() =>
  TABS.filter((id) => id !== 'prices' || farm.hasSeasons).map((id) => ({
    id,
    label: f.value.books.tabs[id],
  })),
);
const history = useAnswer(() => send('farm.history'));
</script>

<template>
  <AppDialog :title="f.books.title" :width="56" @close="$emit('close')">
    <AppTabs v-model="tab" class="books" :label="f.books.title" :tabs="tabs">
      <template #worth>
        <WorthChart
          v-if="history?.days.length"
          class="fill"
          :days="history.days"
          :worth="history.worth"
          :par="farm.par"
        />
        <p v-else-if="history" class="empty soft">{{ f.books.empty }}</p>
      </template>
      <template #income>
        <LineChart
          v-if="history?.days.length"
          class="fill"
          :label="f.books.tabs.income"
          :x="history.days"
          :series="[
            { label: f.terms.income, values: history.income, color: 'var(--accent)' },
            { label: f.terms.upkeep, values: history.upkeep, color: 'var(--bad)', dashed: true },
          ]"
          :format-x="String"
          :format-y="f.wholeCoins"
        />
        <p v-else-if="history" class="empty soft">{{ f.books.empty }}</p>
      </template>
      <template #prices><PricesChart class="fill" /></template>
      <template #ledger><LedgerTable /></template>
    </AppTabs>
    <template #actions>
      <p v-if="farm.hasSeasons" class="setup soft small selectable">
        {{ f.starts[farm.view.start] }} · {{ t.common.seed.label }}: {{ farm.view.seed }}
      </p>
      <AppButton :icon="IconExport" @click="send('farm.exportLedger')">{{
        f.books.export
      }}</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.books {
  height: 29rem;
}
.fill {
  height: 100%;
  padding-top: 0.7rem;
}
.empty {
  padding: 10rem 0;
  text-align: center;
}
.setup {
  flex: 1;
  align-self: center;
  overflow-wrap: anywhere;
}
</style>
