<script setup lang="ts">
import { computed } from 'vue';
import type { ShownYear } from '#shared/outpost/year/contract';
import { useView } from '../../common/bridge';
import { t } from '../../common/texts';
import CalendarStrip from './bar/CalendarStrip.vue';
import DayButtons from './bar/DayButtons.vue';
import DayWords from './bar/DayWords.vue';
import { lessonOf } from './bar/lessons';
import ChoiceCard from './cards/ChoiceCard.vue';
import DeathNotice from './cards/DeathNotice.vue';
import SightButtons from './place/SightButtons.vue';
import YearPlace from './place/YearPlace.vue';
import EndingCard from './runs/EndingCard.vue';
import NewYearForm from './runs/NewYearForm.vue';

/** The outpost outside a raid: before its year, in it, and after it. */
const { year } = defineProps<{ year: ShownYear }>();
defineEmits<{ another: [] }>();

const runs = useView('outpost.runs');
const isPlayed = computed(() => !year.isBlank && !year.ending);
/** A year that is won sees the spring. */
const pictured = computed((): ShownYear =>
  year.ending === 'won' ? { ...year, season: 'spring' } : year,
);
const lesson = computed(() => (runs.value.played === 0 ? lessonOf(year) : undefined));
</script>

<template>
  <div class="day">
    <YearPlace v-slot="{ layout }" :year="pictured">
      <template v-if="isPlayed">
        <CalendarStrip class="sky" :year />
        <SightButtons :year :layout :taught="lesson?.sight" />
        <DeathNotice :year />
        <ChoiceCard v-if="year.phase === 'choice'" :year />
      </template>
      <EndingCard
        v-else-if="year.ending"
        class="panel"
        :year
        :ending="year.ending"
        @another="$emit('another')"
      />
      <section v-else class="panel card opening">
        <h2>{{ t.outpost.yearScreen.start.heading }}</h2>
        <p>{{ t.outpost.yearScreen.start.pitch }}</p>
        <NewYearForm :seed-shown="year.seed" />
      </section>
    </YearPlace>
    <div v-if="isPlayed" class="bar">
      <DayWords :year :lesson />
      <DayButtons :year />
    </div>
  </div>
</template>

<style scoped>
.day {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
}
.sky {
  position: absolute;
  inset: 0.5rem 0.6rem auto;
}
/* As tall as the raid's, so that nothing on the land moves when one begins. */
.bar {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) auto;
  gap: 0.8rem;
  height: 7.4rem;
  padding: 0.4rem 0.9rem 0.5rem 0.5rem;
  background: var(--surface);
}
.panel {
  position: absolute;
  top: 50%;
  right: 0.9rem;
  width: min(47%, 40rem);
  max-height: calc(100% - 1.6rem);
  padding: 0.9rem 1.1rem;
  box-shadow: var(--shadow-high);
  translate: 0 -50%;
}
.opening {
  display: grid;
  gap: 0.7rem;
  overflow-y: auto;
}
</style>
