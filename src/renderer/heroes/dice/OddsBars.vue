<script setup lang="ts">
import { computed } from 'vue';
import type { Distribution } from '#shared/heroes/views';

/** A distribution, with one value marked and those below it shaded. Its words stand beside it. */
const props = defineProps<{ distribution: Distribution; value: number }>();

const barAt = (x: number, height: number): string => `M${x + 0.08},1v${-height}h0.84V1z`;

/** As path data: an element for each bar would come to hundreds on one table. */
const bars = computed(() => {
  const { chances } = props.distribution;
  const tallest = Math.max(...chances);
  return chances.map((chance, x) => barAt(x, Math.max(chance / tallest, 0.03)));
});
const place = computed(() => props.value - props.distribution.lowest);
</script>

<template>
  <svg :viewBox="`0 0 ${bars.length} 1`" preserveAspectRatio="none" aria-hidden="true">
    <path class="below" :d="bars.filter((_, x) => x < place).join('')" />
    <path :d="bars.filter((_, x) => x > place).join('')" />
    <template v-if="bars[place]">
      <path class="pointer" :d="barAt(place, 1)" />
      <path class="marked" :d="bars[place]" />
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
