<script setup lang="ts">
/** Decoration for figures that are given in words beside it. */
defineProps<{ value: number; of: number }>();
</script>

<template>
  <span class="track" aria-hidden="true">
    <span class="fill" :style="{ scale: `${Math.min(1, value / of)} 1` }" />
  </span>
</template>

<style scoped>
.track {
  display: block;
  height: 0.35rem;
  overflow: hidden;
  border-radius: 1rem;
  background: color-mix(in srgb, var(--ink) 15%, transparent);
}
.fill {
  display: block;
  height: 100%;
  background: var(--bar, var(--accent));
  transform-origin: left;
}
</style>
