<script setup lang="ts">
import { PICTURES, type PictureId } from './pictures';

/** A drawing as tall as the text around it, or `size` rem. With a `label` it is not mere decoration. */
defineProps<{ id: PictureId; size?: number; label?: string }>();
</script>

<template>
  <component
    :is="PICTURES[id]"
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
  overflow: visible;
  vertical-align: -0.2em;
}
</style>
