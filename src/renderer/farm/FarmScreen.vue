<script setup lang="ts">
import { defineAsyncComponent } from 'vue';
import IconBooks from '~icons/lucide/chart-line';
import IconNew from '~icons/lucide/sprout';
import IconYear from '~icons/lucide/trophy';
import AppButton from '../common/AppButton.vue';
import GameFrame from '../common/GameFrame.vue';
import { onMenuNew, useKeys } from '../common/keys';
import { t } from '../common/texts';
import ActionBar from './ActionBar.vue';
import DayReport from './DayReport.vue';
import FarmLand from './land/FarmLand.vue';
import OrderBoard from './OrderBoard.vue';
import SidePanel from './panels/SidePanel.vue';
import StatusBar from './StatusBar.vue';
import { useFarm } from './store';
import './rows.css';

const DIALOGS = {
  new: defineAsyncComponent(() => import('./dialogs/NewFarmDialog.vue')),
  books: defineAsyncComponent(() => import('./dialogs/BooksDialog.vue')),
  year: defineAsyncComponent(() => import('./dialogs/YearDialog.vue')),
};

const farm = useFarm();
onMenuNew(() => (farm.dialog = 'new'));
useKeys({ KeyC: () => (farm.dialog = 'books') });
</script>

<template>
  <GameFrame game="farm">
    <template #toolbar>
      <AppButton :icon="IconNew" @click="farm.dialog = 'new'">{{ t.farm.newFarm.title }}</AppButton>
      <AppButton :icon="IconBooks" @click="farm.dialog = 'books'">{{
        t.farm.books.title
      }}</AppButton>
      <AppButton v-if="farm.view.yearEnded" :icon="IconYear" @click="farm.dialog = 'year'">
        {{ t.farm.yearButton }}
      </AppButton>
    </template>
    <div class="farm">
      <StatusBar class="status" />
      <FarmLand />
      <div class="desk">
        <DayReport />
        <OrderBoard v-if="farm.isSeasons" />
      </div>
      <ActionBar />
      <SidePanel class="side" />
    </div>
    <component :is="DIALOGS[farm.dialog]" v-if="farm.dialog" @close="farm.dialog = undefined" />
  </GameFrame>
</template>

<style scoped>
.farm {
  display: grid;
  grid-template:
    auto minmax(0, 1fr) clamp(8.6rem, 20vh, 11rem) auto / minmax(0, 1fr)
    clamp(26rem, 32vw, 31rem);
  gap: 0.6rem;
}
.status {
  grid-column: 1 / -1;
}
.side {
  grid-area: 2 / 2 / 5;
}
.desk {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  grid-template-rows: minmax(0, 1fr);
  gap: 0.6rem;
}
</style>
