<script setup lang="ts">
import { computed } from 'vue';
import { imageOf } from '../art/farm/imageOf';
import type { PictureId } from '../art/farm/pictures';
import { useRem } from '../common/rem';

/**
 * A drawing as tall as the text around it, or `size` rem. With a `label` it is not mere decoration.
 * It is an image, since a screen has dozens: as SVG they come to thousands of elements, and as
 * canvases each is a layer to be handed over on every frame.
 */
const { id, size } = defineProps<{ id: PictureId; size?: number; label?: string }>();

const IN_TEXT_REM = 1.3;

const rem = useRem();
const image = computed(() =>
  imageOf(id, Math.ceil((size ?? IN_TEXT_REM) * rem.value * devicePixelRatio)),
);
</script>

<template>
  <img
    class="picture"
    :src="image"
    :style="size ? { width: `${size}rem`, height: `${size}rem` } : undefined"
    :alt="label ?? ''"
    :data-hint="label"
    draggable="false"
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
