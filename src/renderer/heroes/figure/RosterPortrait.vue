<script setup lang="ts">
import { useDevicePixelRatio, useTimeoutFn } from '@vueuse/core';
import { useTemplateRef, watch } from 'vue';
import type { Appearance } from '#shared/heroes/look';
import { drawPortrait } from '../../art/figure/portrait';
import { paintLayers } from '../../art/paint';
import { useRem } from '../../common/rem';
import { heroFigure } from './heroFigure';

const SIZE_REM = 2.3;
/** A row that scrolls past sooner than this is never painted. */
const PATIENCE_MS = 150;

/** A canvas, where an SVG would add some hundreds of elements to each row. */
const { appearance } = defineProps<{ appearance: Appearance }>();
const canvas = useTemplateRef('canvas');
const rem = useRem();
const { pixelRatio } = useDevicePixelRatio();

function paint(): void {
  const context = canvas.value?.getContext('2d');
  if (!context) return;
  const pixels = Math.round(SIZE_REM * rem.value * pixelRatio.value);
  const { layers, box } = drawPortrait(heroFigure(appearance));
  context.canvas.width = context.canvas.height = pixels;
  context.scale(pixels / box.width, pixels / box.height);
  context.translate(-box.x, -box.y);
  paintLayers(context, layers);
}

const { start: paintSoon } = useTimeoutFn(paint, PATIENCE_MS);
watch([() => JSON.stringify(appearance), rem, pixelRatio], () => paintSoon());
</script>

<template>
  <canvas
    ref="canvas"
    width="0"
    height="0"
    aria-hidden="true"
    :style="{ fontSize: `${SIZE_REM}rem` }"
  />
</template>

<style scoped>
canvas {
  width: 1em;
  height: 1em;
  border-radius: 28%;
  background: light-dark(#e9dcc0, #b3aac6);
}
</style>
