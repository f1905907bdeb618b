<script setup lang="ts">
import FarmArt from '../art/farm/FarmArt.vue';
import type { PictureId } from '../art/farm/pictures';

/** A drawing as tall as the text around it, or `size` rem. With a `label` it is not mere decoration. */
defineProps<{ id: PictureId; size?: number; label?: string }>();
</script>

<template>
  <FarmArt
    :id="id"
    class="picture"
    :style="size && { width: `${size}rem`, height: `${size}rem` }"
    :role="label && 'img'"
    :aria-label="label"
    :aria-hidden="!label"
    :data-hint="label"
  />
</template>

<style scoped>
.picture {
  width: 1.3em;
  height: 1.3em;
  vertical-align: -0.28em;
}
</style>
