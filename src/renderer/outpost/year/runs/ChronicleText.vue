<script setup lang="ts">
import { chapters } from '#shared/outpost/texts/year/narrator';
import type { YearEvent } from '#shared/outpost/year/events';
import { t } from '../../../common/texts';

defineProps<{ chronicle: YearEvent[] }>();
</script>

<template>
  <div class="chronicle selectable">
    <template v-for="{ title, days } in chapters(t, chronicle)" :key="title">
      <h3>{{ title }}</h3>
      <p v-for="{ day, text } in days" :key="day">
        <b>{{ t.outpost.year.story.day(day) }}.</b> {{ text }}
      </p>
    </template>
  </div>
</template>

<style scoped>
.chronicle {
  display: grid;
  gap: 0.35rem;
  font-family: var(--font-heading);
  font-size: 1.1rem;
  line-height: 1.25;
  overflow-wrap: anywhere;
}
h3 {
  color: var(--accent);
}
</style>
