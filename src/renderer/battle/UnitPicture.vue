<script setup lang="ts">
import { computed } from 'vue';
import type { Race, Role } from '#shared/battle/races';
import FigurePicture from '../art/FigurePicture.vue';
import { unitFigure } from './unitFigures';

/** A unit away from the field. Its pose and crop are those of a `FigurePicture`. */
const { race, kind, seed = '' } = defineProps<{ race: Race; kind: Role; seed?: string }>();
const figure = computed(() => unitFigure(race, kind, seed));
</script>

<template>
  <FigurePicture :figure="figure" />
</template>
