<script setup lang="ts">
import { computed } from 'vue';
import type { FullSheet } from '#shared/heroes/character/sheet';
import { loadText } from '#shared/heroes/texts/character/sheet';
import { warningText } from '#shared/heroes/texts/character/warnings';
import { tc } from '../../characterTexts';
import FigureButton from '../FigureButton.vue';
import SheetSection from '../SheetSection.vue';

const { sheet } = defineProps<{ sheet: FullSheet }>();

const overloaded = computed(() => sheet.warnings.find(({ kind }) => kind === 'overloaded'));
const share = computed(() => Math.min(sheet.weight / Math.max(sheet.capacity.value, 1), 1));
</script>

<template>
  <SheetSection :title="tc.character.headings.weight" :class="{ overloaded }">
    <template #actions>
      <FigureButton :figure="sheet.capacity" :shown="loadText(tc, sheet)" />
    </template>
    <div class="bar"><div :style="{ width: `${share * 100}%` }" /></div>
    <p v-if="overloaded" class="small">{{ warningText(tc, overloaded) }}</p>
  </SheetSection>
</template>

<style scoped>
.bar {
  overflow: hidden;
  border-radius: 1em;
  background: var(--surface-sunken);
}
.bar div {
  height: 0.6em;
  background: var(--accent);
}
.overloaded .bar div {
  background: var(--bad);
}
p {
  color: var(--bad);
}
</style>
