<script setup lang="ts">
import { computed } from 'vue';
import type { Field } from './plan';

/** A field's headcount, hung on the fence of its top left tile. `side` is a tile's size in rem. */
const props = defineProps<{ field: Field; side: number }>();

const TEXT_REM = 0.74;

const tag = computed(() => {
  const { holding, tiles } = props.field;
  const [corner] = tiles.toSorted((a, b) => a.y - b.y || a.x - b.x);
  if (!holding || !corner) return undefined;
  const text = String(holding.owned);
  const transform = `translate(${corner.x} ${corner.y}) scale(${TEXT_REM / props.side / 10})`;
  return { text, transform, width: 5 + text.length * 6.4 };
});
</script>

<template>
  <g v-if="tag" :transform="tag.transform">
    <rect x="-2" y="-5" :width="tag.width" height="12" rx="4" />
    <text :x="tag.width / 2 - 2" y="4.6">{{ tag.text }}</text>
  </g>
</template>

<style scoped>
g {
  pointer-events: none;
}
rect {
  fill: #3a2814;
}
text {
  fill: #fff;
  font-size: 10px;
  font-weight: 600;
  text-anchor: middle;
}
</style>
