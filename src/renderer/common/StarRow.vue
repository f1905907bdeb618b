<script setup lang="ts">
import { t } from './texts';

const { most = 3 } = defineProps<{ stars: number; most?: number }>();
</script>

<template>
  <span class="stars" role="img" :aria-label="t.common.stars(stars, most)">
    <svg v-for="star in most" :key="star" viewBox="0 0 24 24" :class="{ won: star <= stars }">
      <path d="M12 2l3 6.4 7 .9-5.1 4.8 1.3 6.9-6.2-3.4L5.8 21l1.3-6.9L2 9.3l7-.9z" />
    </svg>
  </span>
</template>

<style scoped>
.stars {
  display: inline-flex;
}
svg {
  width: 1.25em;
  height: 1.25em;
  fill: none;
  stroke: currentColor;
  stroke-linejoin: round;
  stroke-width: 1.5;
  opacity: 0.6;
}
.won {
  fill: #ffcf40;
  stroke: #2b1d24;
  opacity: 1;
}
</style>
