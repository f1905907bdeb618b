<script setup lang="ts">
import { computed, useId, type VNode } from 'vue';
import { drawFigure, FIGURE_BOX, portraitBox, STANDING_BOX } from './figure/draw';
import type { Figure } from './figure/figure';
import type { Pose } from './figure/poses';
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
/** The edge of a portrait would cut these into stray pieces. */
const EMPTY_HANDS = { weapon: undefined, secondWeapon: undefined, shield: undefined };
const drawing = computed(() =>
  drawFigure(crop === 'portrait' ? { ...figure, ...EMPTY_HANDS } : figure, pose, progress),
);

const viewBox = computed(() => {
  const boxes = { standing: STANDING_BOX, whole: FIGURE_BOX, portrait: portraitBox(drawing.value) };
  const { x, y, width, height } = boxes[crop];
  return `${x} ${y} ${width} ${height}`;
});

function Shapes(): VNode {
  const { shadow, layers } = drawing.value;
  return svgOf([{ shapes: [shadow], matrix: IDENTITY }, ...layers], id);
}
</script>

<template>
  <svg :viewBox="viewBox" aria-hidden="true"><Shapes /></svg>
</template>
