<script setup lang="ts">
import { computed } from 'vue';
import { at } from '#shared/lists';
import { t } from '../../common/texts';
import type { Field } from './plan';

/** One field of the map, in units of a tile. `side` is a tile's size in rem. */
const props = defineProps<{ field: Field; side: number }>();

/** Where one, two or three pictures stand on a tile: left, top and size. */
// prettier-ignore
const GROUPS = [
  [],
  [[0.12, 0.1, 0.76]],
  [[0.4, 0.05, 0.55], [0.06, 0.37, 0.58]],
  [[0.04, 0.05, 0.48], [0.48, 0.09, 0.48], [0.23, 0.43, 0.53]],
] as const;
const ROOMY_REM = 2.9;
const TAG_REM = 0.76;

const ground = computed(() => {
  const { holding } = props.field;
  if (!holding) return 'free';
  return holding.id === 'carp' ? 'pond' : holding.kind;
});

const squares = computed(() => props.field.tiles.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join(''));

const pictures = computed(() => {
  const most = props.side >= ROOMY_REM ? GROUPS.length - 1 : 1;
  return props.field.tiles.flatMap(({ x, y, count }) =>
    at(GROUPS, Math.min(count, most)).map(([left, top, size]) => {
      const turned = ground.value !== 'crop' && (x * 2 + y) % 3 === 0;
      return turned
        ? `translate(${x + left + size} ${y + top}) scale(${-size} ${size})`
        : `translate(${x + left} ${y + top}) scale(${size})`;
    }),
  );
});

/** The field's headcount, on the corner of its top left tile. */
const tag = computed(() => {
  const { holding, tiles } = props.field;
  const [corner] = tiles.toSorted((a, b) => a.y - b.y || a.x - b.x);
  if (!holding || !corner) return undefined;
  const text = String(holding.owned);
  const transform = `translate(${corner.x + 0.03} ${corner.y + 0.03}) scale(${TAG_REM / props.side / 10})`;
  return { text, transform, width: 5 + text.length * 6.4 };
});
</script>

<template>
  <g
    :class="ground"
    :data-hint="
      field.holding ? t.farm.lot(field.holding.id, field.holding.owned) : t.farm.terms.freeLand
    "
  >
    <path :d="squares" :fill="`url(#farm-ground-${ground})`" />
    <path :d="field.fence" class="fence" />
    <use
      v-for="(place, index) in pictures"
      :key="index"
      :href="`#farm-${field.key}`"
      :transform="place"
    />
    <g v-if="tag" :transform="tag.transform" class="tag">
      <rect :width="tag.width" height="12.5" rx="4" />
      <text :x="tag.width / 2" y="9.8">{{ tag.text }}</text>
    </g>
  </g>
</template>

<style scoped>
g:not(.free) {
  cursor: pointer;
}
.fence {
  fill: none;
  stroke: var(--fence);
  stroke-linecap: round;
  stroke-width: 0.06;
}
.free .fence {
  stroke-dasharray: 0.08 0.17;
  stroke-width: 0.035;
}
.tag rect {
  fill: #2a2420d9;
}
.tag text {
  fill: #fff;
  font-size: 10px;
  font-weight: 600;
  text-anchor: middle;
}
</style>
