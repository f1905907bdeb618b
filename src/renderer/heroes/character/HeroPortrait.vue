<script setup lang="ts">
import type { FullSheet } from '#shared/heroes/character/sheet';
import { hueOf } from '../emblems';
import HeroFigure from '../figure/HeroFigure.vue';

/** Sized by the font. Its slot is for a `LookButton`. */
defineProps<{ sheet: FullSheet; /** With the gear, from head to foot. */ whole?: boolean }>();
</script>

<template>
  <div class="portrait" :style="{ '--hue': hueOf(sheet.class) }" :class="{ whole }">
    <HeroFigure
      class="figure"
      :appearance="sheet.appearance"
      :crop="whole ? 'standing' : 'portrait'"
      preserveAspectRatio="xMidYMax slice"
    />
    <slot />
  </div>
</template>

<style scoped>
.portrait {
  position: relative;
  flex: none;
  overflow: hidden;
  width: 4.4em;
  height: 5em;
  border: 2px solid #d9b45c;
  border-radius: 2.2em 2.2em 0.35em 0.35em;
  background: radial-gradient(at 50% 35%, oklch(93% 0.04 var(--hue)), oklch(70% 0.09 var(--hue)));
}
.whole {
  width: 5.4em;
  height: 5.4em;
  border-radius: 1.2em 1.2em 0.2em 0.2em;
}
.figure {
  display: block;
  width: 100%;
  height: 100%;
}
</style>
