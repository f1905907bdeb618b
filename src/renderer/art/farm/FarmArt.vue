<script setup lang="ts">
import { computed, useId, type VNode } from 'vue';
import { svgOf } from '../svg';
import { layersOf } from './kit';
import { pictureOf, type PictureId } from './pictures';
import type { Growth } from './plants';

/** A picture of anything on the farm. It is for the eye alone, so put its name beside it. */
const { id, growth } = defineProps<{ id: PictureId; growth?: Growth }>();

const name = useId();
const picture = computed(() => pictureOf(id, growth));
const viewBox = computed(() => {
  const { x, y, width, height } = picture.value.box;
  return `${x} ${y} ${width} ${height}`;
});

const Shapes = (): VNode => svgOf(layersOf(picture.value.art), name);
</script>

<template>
  <svg :viewBox="viewBox" width="1.5em" height="1.5em" aria-hidden="true"><Shapes /></svg>
</template>
