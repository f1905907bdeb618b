<script setup lang="ts">
import { computed } from 'vue';
import type { Who } from '#shared/outpost/raid/views';
import FigurePicture from '../art/FigurePicture.vue';
import { figureOf } from './figures';

/** A unit's portrait, sized by CSS. */
const { who, seed = '' } = defineProps<{ who: Who; seed?: string }>();

// Each view brings new objects. Only one that says something new is drawn again.
const description = computed(() => JSON.stringify(who));
const figure = computed(() => figureOf(JSON.parse(description.value), seed));
</script>

<template>
  <FigurePicture :figure crop="portrait" class="portrait" :class="who.kind" />
</template>

<style scoped>
.portrait {
  aspect-ratio: 1;
  border-radius: var(--radius);
  background: light-dark(#d5e6f2, #33465c);
}
.raider {
  background: light-dark(#f2d9cf, #5c3638);
  scale: -1 1;
}
</style>
