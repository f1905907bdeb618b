<script setup lang="ts">
defineProps<{ value: number }>();

/** The cells of a 3 × 3 grid that hold each face's pips. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
</script>

<template>
  <svg viewBox="-2 -2 4 4" aria-hidden="true">
    <circle
      v-for="cell in PIPS[value - 1]"
      :key="cell"
      :cx="(cell % 3) - 1"
      :cy="Math.floor(cell / 3) - 1"
      :r="value === 1 ? 0.52 : 0.38"
      fill="currentColor"
    />
  </svg>
</template>
