<script setup lang="ts">
import { computed, ref } from 'vue';
import type { TableView } from '#shared/outpost/raid/contract';
import { SET_RAID_IDS } from '#shared/outpost/raid/setRaids';
import IconBack from '~icons/lucide/arrow-left';
import IconRetry from '~icons/lucide/rotate-ccw';
import IconLog from '~icons/lucide/scroll-text';
import AppButton from '../common/AppButton.vue';
import { onMenuNew, useKeys } from '../common/keys';
import { send } from '../common/send';
import { t } from '../common/texts';
import LogDialog from './fight/LogDialog.vue';

/** The toolbar of a single raid. */
const { raid } = defineProps<{ raid: TableView }>();
const emit = defineEmits<{ leave: []; goOn: [] }>();
const texts = computed(() => t.value.outpost.screen.tools);
const isReading = ref(false);

const title = computed(() => {
  const { setRaid, chief, faction, threat } = raid;
  const { names, setRaids } = t.value.outpost.raid;
  if (setRaid) return `${SET_RAID_IDS.indexOf(setRaid) + 1}. ${setRaids[setRaid].name}`;
  return texts.value.against(chief ? names.raiders[chief] : names.factions[faction], threat);
});

onMenuNew(() => emit('leave'));
useKeys({ KeyN: () => emit('goOn'), KeyL: () => (isReading.value = true) });
</script>

<template>
  <AppButton look="quiet" :icon="IconBack" @click="emit('leave')">{{ texts.leave }}</AppButton>
  <h2>{{ title }}</h2>
  <AppButton look="quiet" :icon="IconRetry" :label="texts.retry" @click="send('outpost.retry')" />
  <AppButton look="quiet" :icon="IconLog" :label="texts.log" @click="isReading = true" />
  <LogDialog v-if="isReading" :raid @close="isReading = false" />
</template>

<style scoped>
h2 {
  flex: 1;
  overflow: hidden;
  text-align: center;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
