<script setup lang="ts">
import { watch } from 'vue';
import AppButton from '../../common/AppButton.vue';
import { t } from '../../common/texts';
import FarmPicture from '../FarmPicture.vue';
import { useFarm } from '../store';
import { LAST_LESSON_DAY } from './lessons';
import { useLesson } from './useLesson';

const farm = useFarm();
const lesson = useLesson();

// Whoever has played through them is not taught again on the next farm.
watch(
  () => farm.played,
  (outcomes) => {
    const hasPassed = outcomes.some(({ report }) => report && report.lastDay >= LAST_LESSON_DAY);
    if (hasPassed && farm.view.homestead) farm.aids.lessons = false;
  },
);
</script>

<template>
  <section v-if="lesson" class="lesson" :aria-label="t.farm.teaching.label">
    <FarmPicture id="hands" :size="3" />
    <p aria-live="polite">{{ t.farm.lessons[lesson.id] }}</p>
    <AppButton v-if="!farm.news.chosen" small @click="farm.dialog = 'new'">
      {{ t.farm.chooseAnother }}
    </AppButton>
    <AppButton small look="quiet" @click="farm.aids.lessons = false">
      {{ t.farm.teaching.skip }}
    </AppButton>
  </section>
</template>

<style scoped>
.lesson {
  display: flex;
  align-items: center;
  gap: 0.5rem;
  /* As tall for the longest lesson as for the shortest, so that the land stays put. */
  min-height: 4.1rem;
  padding: 0.1rem 0.5rem;
  background: color-mix(in srgb, var(--farm-gold) 22%, var(--surface));
  line-height: 1.25;
}
p {
  flex: 1;
}
</style>
