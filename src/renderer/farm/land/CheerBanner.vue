<script setup lang="ts">
import { refAutoReset } from '@vueuse/core';
import { watch } from 'vue';
import type { FarmEvent } from '#shared/farm/play';
import { t } from '../../common/texts';
import FarmPicture from '../FarmPicture.vue';
import { pictureOfEvent } from '../pictures';
import { useFarm } from '../store';

const SHOWN_MS = 4_000;
const CHEERED = new Set<FarmEvent['type']>(['level', 'milestone', 'season']);

/** The big news, over the land for a moment. The day's report keeps it, and reads it out. */
const farm = useFarm();
const cheers = refAutoReset<FarmEvent[]>([], SHOWN_MS);

watch(
  () => farm.played,
  (outcomes) => {
    const news = outcomes.flatMap(({ events }) => events).filter(({ type }) => CHEERED.has(type));
    if (news.length > 0) cheers.value = news.slice(0, 3);
  },
);
</script>

<template>
  <div v-if="cheers.length > 0" class="cheers" aria-hidden="true">
    <p v-for="event in cheers" :key="t.farm.event(event)" class="card">
      <FarmPicture :id="pictureOfEvent(event)" :size="2" /> {{ t.farm.event(event) }}
    </p>
  </div>
</template>

<style scoped>
.cheers {
  position: absolute;
  inset: 3.8rem 3rem auto;
  display: grid;
  justify-items: center;
  gap: 0.3rem;
  pointer-events: none;
}
p {
  display: flex;
  align-items: center;
  gap: 0.6rem;
  padding: 0.3rem 1rem 0.3rem 0.6rem;
  border: 2px solid var(--farm-gold);
  font: 700 1.15rem/1.2 var(--font-heading);
  animation: arrive 0.35s cubic-bezier(0.3, 1.6, 0.6, 1);
}
@keyframes arrive {
  from {
    opacity: 0;
    scale: 0.7;
  }
}
</style>
