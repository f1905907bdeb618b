<script setup lang="ts">
import { computed } from 'vue';
import { at } from '#shared/lists';
import { COLUMN, placeAt } from '#shared/outpost/raid/board';
import { LESSONS, SET_RAID_IDS } from '#shared/outpost/raid/setRaids';
import IconLearn from '~icons/lucide/graduation-cap';
import AppButton from '../../common/AppButton.vue';
import { useView } from '../../common/bridge';
import { send } from '../../common/send';
import { t } from '../../common/texts';
import OutpostScene from '../scene/OutpostScene.vue';
import { freshUnit, type Tableau } from '../scene/state';
import { skirmishSetting } from '../setting';

/** The outpost by day, with the squad before its fields. The slot stands where the raiders will. */
const squad = useView('outpost.squad');
const records = useView('outpost.records');

const SETTING = skirmishSetting();
const POSTS = [
  placeAt(1, COLUMN.front),
  placeAt(0, COLUMN.back),
  placeAt(2, COLUMN.front),
  placeAt(2, COLUMN.back),
];
const FIELDS = (
  [
    ['wheat', 'turnip', 'flax'],
    ['pumpkin', 'herbs', 'wheat'],
    ['turnip', 'wheat', 'pumpkin'],
  ] as const
).map((lane) => lane.map((crop) => ({ crop })));

const tableau = computed((): Tableau => ({
  seed: '',
  cast: squad.value,
  units: squad.value.map(({ hp }, index) => freshUnit(index + 1, at(POSTS, index), hp)),
  fields: FIELDS,
}));
const lesson = computed(() => SET_RAID_IDS.slice(0, LESSONS).find((id) => !records.value[id]));
</script>

<template>
  <OutpostScene :tableau :setting="SETTING">
    <div v-if="lesson" class="lesson card">
      <p>{{ t.outpost.screen.camp.invitation }}</p>
      <AppButton :icon="IconLearn" @click="send('outpost.startSetRaid', lesson)">
        {{ t.outpost.screen.camp.lesson(SET_RAID_IDS.indexOf(lesson) + 1, LESSONS) }}
      </AppButton>
    </div>
    <div class="panel card"><slot /></div>
  </OutpostScene>
</template>

<style scoped>
.lesson {
  position: absolute;
  top: 0.8rem;
  left: 0.9rem;
  display: flex;
  align-items: center;
  gap: 0.7rem;
  max-width: 52%;
  padding: 0.45rem 0.45rem 0.45rem 0.8rem;
}
.panel {
  position: absolute;
  top: 0.8rem;
  right: 0.9rem;
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  width: min(43%, 36rem);
  max-height: calc(100% - 1.6rem);
  padding: 0.8rem 0.9rem;
  box-shadow: var(--shadow-high);
}
</style>
