<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue';
import { Stage } from '../art/stage/stage';
import type { Picture } from '../art/stage/useStage';

const { picture, scale = 1 } = defineProps<{ picture: Picture; scale?: number }>();
const canvas = useTemplateRef('canvas');

onMounted(
  () => canvas.value && new Stage(canvas.value, scale).show(picture.backdrop, picture.sprites),
);
</script>

<template>
  <canvas
    ref="canvas"
    :width="picture.backdrop.box.width * scale"
    :height="picture.backdrop.box.height * scale"
  />
</template>
