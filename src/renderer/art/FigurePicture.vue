<script setup lang="ts">
import { computed, useId, type VNode } from 'vue';
import { drawFigure, FIGURE_BOX, STANDING_BOX } from './figure/draw';
import type { Figure } from './figure/figure';
import type { Pose } from './figure/poses';
import { drawPortrait } from './figure/portrait';
import { IDENTITY } from './geometry';
import { svgOf } from './svg';

const {
  figure,
  pose = 'idle',
  progress = 0,
  crop = 'standing',
} = defineProps<{
  figure: Figure;
  pose?: Pose;
  progress?: number;
  /** `whole` has room for every pose, and `portrait` is a square round the head. */
  crop?: 'standing' | 'portrait' | 'whole';
}>();

const id = useId();

const picture = computed(() => {
  if (crop === 'portrait') return drawPortrait(figure, pose, progress);
  const { shadow, layers } = drawFigure(figure, pose, progress);
  return {
    layers: [{ shapes: [shadow], matrix: IDENTITY }, ...layers],
    box: crop === 'whole' ? FIGURE_BOX : STANDING_BOX,
  };
});

const viewBox = computed(() => {
  const { x, y, width, height } = picture.value.box;
  return `${x} ${y} ${width} ${height}`;
});

const Shapes = (): VNode => svgOf(picture.value.layers, id);
</script>

<template>
  <svg :viewBox="viewBox" aria-hidden="true"><Shapes /></svg>
</template>
