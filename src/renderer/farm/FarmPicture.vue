<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue';
import { bitmapOf } from '../art/farm/bitmapOf';
import type { PictureId } from '../art/farm/pictures';
import { useRem } from '../common/rem';

/**
 * A drawing as tall as the text around it, or `size` rem. With a `label` it is not mere decoration.
 * It is a bitmap: as SVG, a screen's pictures come to thousands of elements, and slow every move.
 */
const { id, size } = defineProps<{ id: PictureId; size?: number; label?: string }>();

const IN_TEXT_REM = 1.3;

const canvas = useTemplateRef('canvas');
const rem = useRem();

watchPostEffect(() => {
  if (!canvas.value) return;
  const side = Math.ceil((size ?? IN_TEXT_REM) * rem.value * devicePixelRatio);
  Object.assign(canvas.value, { width: side, height: side });
  // The option keeps a canvas in memory, where it needs no layer of its own.
  canvas.value.getContext('2d', { willReadFrequently: true })?.drawImage(bitmapOf(id, side), 0, 0);
});
</script>

<template>
  <canvas
    ref="canvas"
    class="picture"
    :style="size ? { width: `${size}rem`, height: `${size}rem` } : undefined"
    :role="label && 'img'"
    :aria-label="label"
    :aria-hidden="!label"
    :data-hint="label"
  />
</template>

<style scoped>
.picture {
  flex: none;
  width: 1.3em;
  height: 1.3em;
  vertical-align: -0.28em;
}
</style>
