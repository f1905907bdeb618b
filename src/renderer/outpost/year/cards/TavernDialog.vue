<script setup lang="ts">
import { usePreferredReducedMotion, useTimeout } from '@vueuse/core';
import { computed } from 'vue';
import { nameOf } from '#shared/outpost/texts/raid/narrator';
import type { YearView } from '#shared/outpost/year/views';
import AppDialog from '../../../common/AppDialog.vue';
import { t } from '../../../common/texts';
import HeroFacts from './HeroFacts.vue';
import OfferRow from './OfferRow.vue';
import { moveAmongRows } from './rowKeys';

const ROLL_MS = 1700;

defineProps<{ year: YearView }>();
const emit = defineEmits<{ close: [] }>();
const words = computed(() => t.value.outpost.yearScreen.tavern);
const haveSettled = useTimeout(ROLL_MS);
const motion = usePreferredReducedMotion();
</script>

<template>
  <AppDialog :title="t.outpost.yearScreen.yard.tavern" :width="68" @close="emit('close')">
    <p class="soft">
      {{ words.about(t.outpost.year.names.amounts.gold(year.gold), year.rules.squad) }}
      {{ year.newGuestsOn ? words.newGuests(year.newGuestsOn) : '' }}
    </p>
    <ul class="guests" @keydown="moveAmongRows($event, '.offer')">
      <li v-for="(guest, index) in year.tavern" :key="guest.person.class" class="card">
        <HeroFacts :hero="guest" :tumbling="!haveSettled && motion !== 'reduce'" />
        <OfferRow
          :row="{ offer: guest.hire, name: words.hire(nameOf(t, guest.profile.who)) }"
          :autofocus="index === 0"
          @taken="emit('close')"
        />
      </li>
    </ul>
    <p v-if="year.tavern.length === 0">{{ words.empty }}</p>
  </AppDialog>
</template>

<style scoped>
.guests {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 0.6rem;
  margin-top: 0.7rem;
}
li {
  display: grid;
  grid-template: 1fr auto / minmax(0, 1fr);
  gap: 0.6rem;
  padding: 0.7rem;
  background: var(--background);
}
</style>
