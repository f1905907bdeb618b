<script setup lang="ts">
import { computed } from 'vue';
import { moveText, warningText } from '#shared/outpost/texts/year/narrator';
import type { YearView } from '#shared/outpost/year/views';
import IconLesson from '~icons/lucide/graduation-cap';
import IconAdvice from '~icons/lucide/lightbulb';
import IconNews from '~icons/lucide/scroll-text';
import IconWarning from '~icons/lucide/triangle-alert';
import IconOutlook from '~icons/lucide/wheat';
import AppButton from '../../../common/AppButton.vue';
import { t } from '../../../common/texts';
import { advice, take } from '../moves';
import { dangersOf } from './dangers';
import type { Lesson } from './lessons';
import { recapOf } from './recap';

/** Advice or a lesson, what would cost Hope, and the news. */
const { year } = defineProps<{ year: YearView; lesson?: Lesson }>();
const words = computed(() => t.value.outpost.yearScreen);

const recap = computed(() => recapOf(t.value, year.news));
const dangers = computed(() => dangersOf(t.value, year));
const outlook = computed(() => {
  const hunger = year.warnings.find((one) => one.kind === 'hunger' && !one.isNear);
  return hunger && warningText(t.value, hunger);
});
</script>

<template>
  <div class="words small" tabindex="0" role="log" :aria-label="words.bar.title">
    <p v-if="advice" class="guide">
      <IconAdvice aria-hidden="true" />
      <span>
        <b>{{ moveText(t, advice.move) }}.</b> {{ t.outpost.year.story.whys[advice.why] }}
      </span>
      <AppButton small aria-keyshortcuts="D" @click="take(advice)">{{
        words.bar.follow
      }}</AppButton>
    </p>
    <p v-else-if="lesson" class="guide">
      <IconLesson aria-hidden="true" /> <span>{{ words.lessons[lesson.id] }}</span>
    </p>
    <p v-for="text in dangers" :key="text" class="danger">
      <IconWarning aria-hidden="true" /> {{ text }}
    </p>
    <p v-if="!advice && !lesson && !recap && year.warnings.length === 0" class="soft">
      {{ words.bar.quiet }}
    </p>
    <p v-if="recap"><IconNews aria-hidden="true" /> {{ recap }}</p>
    <p v-if="outlook && !lesson" class="soft"><IconOutlook aria-hidden="true" /> {{ outlook }}</p>
  </div>
</template>

<style scoped>
.words {
  display: grid;
  align-content: safe center;
  gap: 0.15rem;
  overflow-y: auto;
  line-height: 1.2;
}
p {
  display: flex;
  align-items: center;
  gap: 0.45rem;
  padding-inline: 0.4rem;
}
.guide {
  padding-block: 0.25rem;
  border-radius: var(--radius);
  background: var(--accent-soft);
  font-size: 0.95rem;
}
.guide > span {
  flex: 1;
}
.guide > svg {
  color: var(--accent);
}
.danger {
  color: var(--bad);
  font-weight: 600;
}
</style>
