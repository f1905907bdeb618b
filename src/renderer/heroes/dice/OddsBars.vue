<script setup lang="ts">
import { computed } from 'vue';
import type { Distribution } from '#shared/heroes/views';

/** A distribution, with one value marked and those below it shaded. Its words stand beside it. */
const props = defineProps<{ distribution: Distribution; value: number }>();

const bars = computed(() => {
  const { lowest, chances } = props.distribution;
  const tallest = Math.max(...chances);
  return chances.map((chance, index) => ({
    height: Math.max(chance / tallest, 0.03),
    below: lowest + index < props.value,
    marked: lowest + index === props.value,
  }));
});
</script>

<template>
  <svg :viewBox="`0 0 ${bars.length} 1`" preserveAspectRatio="none" aria-hidden="true">
    <template v-for="({ height, below, marked }, x) in bars" :key="x">
      <rect v-if="marked" class="pointer" :x="x + 0.08" width="0.84" height="1" />
      <rect
        :class="{ below, marked }"
        :x="x + 0.08"
        :y="1 - height"
        width="0.84"
        :height="height"
      />
    </template>
  </svg>
</template>

<style scoped>
svg {
  display: block;
  width: 100%;
  fill: var(--line);
}
.below {
  fill: color-mix(in srgb, var(--accent) 42%, var(--surface));
}
.marked {
  fill: var(--accent);
}
.pointer {
  fill: color-mix(in srgb, var(--accent) 25%, transparent);
}
</style>
