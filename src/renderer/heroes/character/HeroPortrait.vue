<script setup lang="ts">
import type { FullSheet } from '#shared/heroes/character/sheet';
import { emblemOf, hueOf } from '../emblems';

/** Sized by the font. */
defineProps<{ sheet: FullSheet }>();
</script>

<template>
  <div class="portrait" :style="{ '--hue': hueOf(sheet.class) }" aria-hidden="true">
    <component :is="emblemOf(sheet.class)" />
  </div>
</template>

<style scoped>
.portrait {
  display: grid;
  flex: none;
  place-items: center;
  overflow: hidden;
  width: 4.4em;
  height: 5em;
  border: 2px solid #d9b45c;
  border-radius: 2.2em 2.2em 0.35em 0.35em;
  background: radial-gradient(at 50% 35%, oklch(93% 0.04 var(--hue)), oklch(70% 0.09 var(--hue)));
  color: oklch(30% 0.08 var(--hue));
}
svg {
  font-size: 2.6em;
}
</style>
