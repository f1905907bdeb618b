<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue';
import IconBooks from '~icons/lucide/chart-line';
import IconNew from '~icons/lucide/sprout';
import IconYear from '~icons/lucide/trophy';
import AppButton from '../common/AppButton.vue';
import GameFrame from '../common/GameFrame.vue';
import { onMenuNew, useKeys } from '../common/keys';
import { t } from '../common/texts';
import LandView from './land/LandView.vue';
import LessonStrip from './lessons/LessonStrip.vue';
import SidePanel from './panels/SidePanel.vue';
import ShopTray from './shop/ShopTray.vue';
import StatusBar from './status/StatusBar.vue';
import { useFarm } from './store';
import './farm.css';

const DIALOGS = {
  new: defineAsyncComponent(() => import('./dialogs/NewFarmDialog.vue')),
  books: defineAsyncComponent(() => import('./dialogs/BooksDialog.vue')),
  year: defineAsyncComponent(() => import('./dialogs/YearDialog.vue')),
  shop: defineAsyncComponent(() => import('./shop/ShopDialog.vue')),
};

const farm = useFarm();
/** Read in the template, the whole view would have the toolbar drawn again at every move. */
const hasYearEnded = computed(() => farm.view.yearEnded);
onMenuNew(() => (farm.dialog = 'new'));
useKeys({ KeyC: () => (farm.dialog = 'books') });

function close(): void {
  [farm.dialog, farm.charted] = [undefined, undefined];
}
</script>

<template>
  <GameFrame game="farm">
    <template #toolbar>
      <AppButton :icon="IconNew" @click="farm.dialog = 'new'">{{ t.farm.newFarm.title }}</AppButton>
      <AppButton :icon="IconBooks" @click="farm.dialog = 'books'">
        {{ t.farm.books.title }}
      </AppButton>
      <AppButton v-if="hasYearEnded" :icon="IconYear" @click="farm.dialog = 'year'">
        {{ t.farm.yearButton }}
      </AppButton>
    </template>
    <div class="farm">
      <StatusBar class="top" />
      <div class="card field-side">
        <LandView />
        <LessonStrip />
        <ShopTray />
      </div>
      <SidePanel />
    </div>
    <component :is="DIALOGS[farm.dialog]" v-if="farm.dialog" @close="close" />
  </GameFrame>
</template>

<style scoped>
.farm {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) 20.5rem;
  gap: 0.5rem;
}
/* A move changes a little in each of these, and Chromium need not look beyond the one that changed. */
.top,
.land,
.side {
  contain: strict;
}
.top {
  grid-column: 1 / -1;
}
.field-side {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  overflow: hidden;
}
</style>
