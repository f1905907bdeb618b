<script setup lang="ts">
import type { Figure } from '../art/figure/figure';
import FigurePicture from '../art/FigurePicture.vue';

defineOptions({ inheritAttrs: false });
defineProps<{ figure: Figure; height: number; label?: string }>();
</script>

<template>
  <figure>
    <FigurePicture :figure :height v-bind="$attrs" />
    <figcaption v-if="label">{{ label }}</figcaption>
  </figure>
</template>
