<script setup lang="ts">
import type { Fact } from './facts';
import FarmPicture from './FarmPicture.vue';

defineProps<{ facts: Fact[] }>();
</script>

<template>
  <span class="facts small">
    <span v-for="{ picture, text, tone } in facts" :key="text" class="prose" :class="tone">
      <FarmPicture :id="picture" /> {{ text }}
    </span>
  </span>
</template>

<style scoped>
.facts {
  display: grid;
  align-content: start;
  gap: 0.22rem;
  line-height: 1.3;
  text-align: left;
}
.facts > span {
  display: flex;
  gap: 0.45em;
}
</style>
