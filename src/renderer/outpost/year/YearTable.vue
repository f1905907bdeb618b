<script setup lang="ts">
import { useView } from '../../common/bridge';
import YearDay from './YearDay.vue';
import YearRaid from './YearRaid.vue';

/** The year's one place. The day fades into the raid's dusk, and the raid into the morning. */
defineEmits<{ another: [] }>();
const year = useView('outpost.year');
const raid = useView('outpost.raid');

const retire = (element: Element): void => element.setAttribute('inert', '');
</script>

<template>
  <div class="year">
    <!-- The key tells one raid from the same raid of a year that is opened in its place. -->
    <Transition @before-leave="retire">
      <YearRaid
        v-if="raid && year.phase === 'raid'"
        :key="[raid.seed, year.gold, year.food].join()"
        :year
        :raid
      />
      <YearDay v-else :year @another="$emit('another')" />
    </Transition>
  </div>
</template>

<style scoped>
.year {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}
.year > * {
  grid-area: 1 / 1;
}
.v-leave-active {
  z-index: 2;
  transition: opacity 0.7s;
}
.v-leave-to {
  opacity: 0;
}
</style>
