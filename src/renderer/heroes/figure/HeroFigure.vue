<script setup lang="ts">
import { computed } from 'vue';
import type { Appearance } from '#shared/heroes/look';
import FigurePicture from '../../art/FigurePicture.vue';
import { heroFigure } from './heroFigure';

/** It is sized by CSS, and passes `crop`, `pose` and `progress` on to the picture. */
const { appearance } = defineProps<{ appearance: Appearance }>();

// Each view brings new objects. Only one that says something new is drawn again.
const description = computed(() => JSON.stringify(appearance));
const figure = computed(() => heroFigure(JSON.parse(description.value)));
</script>

<template>
  <FigurePicture :figure />
</template>
