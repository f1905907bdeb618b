<script setup lang="ts">
import type { Appearance } from '#shared/heroes/look';
import HeroFigure from './HeroFigure.vue';

/** A small portrait, one em across. */
defineProps<{ appearance: Appearance }>();
</script>

<template>
  <HeroFigure class="medallion" crop="portrait" :appearance />
</template>

<style scoped>
.medallion {
  width: 1em;
  height: 1em;
  border-radius: 28%;
  background: color-mix(in srgb, currentColor 24%, light-dark(#fff, #4a4458));
}
</style>
