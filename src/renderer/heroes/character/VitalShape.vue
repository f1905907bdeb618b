<script setup lang="ts">
const OUTLINES = {
  heart: 'M25 47C8 35 2 26 2 16 2 3 19-1 25 10 31-1 48 3 48 16 48 26 42 35 25 47Z',
  shield: 'M25 2C31 6 38 7 45 7 46 28 41 40 25 48 9 40 4 28 5 7 12 7 19 6 25 2Z',
  hexagon: 'M25 2 45 13.5V36.5L25 48 5 36.5V13.5Z',
  circle: 'M25 3A22 22 0 1 0 25 47 22 22 0 1 0 25 3Z',
};

/** The outline behind one of the sheet's main figures. Sized by the font, and tinted by `--tint`. */
defineProps<{ shape: keyof typeof OUTLINES }>();
</script>

<template>
  <span class="shape">
    <svg viewBox="0 0 50 50" aria-hidden="true"><path :d="OUTLINES[shape]" /></svg>
    <span class="value"><slot /></span>
  </span>
</template>

<style scoped>
.shape {
  display: grid;
  place-items: center;
}
.shape > * {
  grid-area: 1 / 1;
}
svg {
  width: 3.7em;
  height: 3.7em;
  fill: color-mix(in srgb, var(--tint, var(--accent)) 11%, var(--surface));
  stroke: var(--tint, var(--accent));
  stroke-linejoin: round;
  stroke-width: 1.4;
}
.value {
  padding-bottom: 0.12em;
  font: 700 1.6em/1 var(--font-heading);
}
</style>
