<script setup lang="ts">
import { useTemplateRef } from 'vue';
import FarmArt from '../../art/farm/FarmArt.vue';
import FigurePicture from '../../art/FigurePicture.vue';
import { useStage } from '../../art/stage/useStage';
import type { Painting } from './paintings';

const { painting } = defineProps<{ painting: Painting }>();

const { size } = useStage(useTemplateRef('canvas'), painting.least, () => ({
  backdrop: painting.backdrop(size.value),
  sprites: [],
}));
</script>

<template>
  <span class="painting" aria-hidden="true">
    <canvas ref="canvas" />
    <span
      v-for="(prop, index) in painting.props"
      :key="index"
      :class="{ mirrored: prop.facesLeft }"
      :style="{ left: `${prop.x}%`, bottom: `${100 - prop.y}%`, height: `${prop.size}%` }"
    >
      <FarmArt v-if="'thing' in prop" :id="prop.thing" />
      <FigurePicture v-else :figure="prop.figure" :pose="prop.pose" :progress="prop.progress" />
    </span>
  </span>
</template>

<style scoped>
.painting {
  position: relative;
  display: block;
  overflow: hidden;
}
canvas {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}
.painting > span {
  position: absolute;
  aspect-ratio: 1;
  translate: -50%;
}
.mirrored {
  scale: -1 1;
}
svg {
  display: block;
  width: 100%;
  height: 100%;
  overflow: visible;
}
</style>
