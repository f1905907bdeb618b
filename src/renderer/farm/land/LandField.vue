<script setup lang="ts">
import { computed } from 'vue';
import { t } from '../../common/texts';
import type { Field, Tile } from './plan';

/** One field of the map, in units of a tile. `side` is a tile's size in rem. */
const props = defineProps<{ field: Field; side: number }>();

/** Where one, two or three pictures stand on a tile: left, top and size. */
// prettier-ignore
const GROUPS = [
  [[0.12, 0.1, 0.76]],
  [[0.4, 0.05, 0.55], [0.06, 0.37, 0.58]],
  [[0.04, 0.05, 0.48], [0.48, 0.09, 0.48], [0.23, 0.43, 0.53]],
] as const;
const ROOMY_REM = 2.9;

const ground = computed(() => {
  const { holding } = props.field;
  if (!holding) return 'free';
  return holding.id === 'carp' ? 'pond' : holding.kind;
});

const squares = (tiles: Tile[]): string => tiles.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join('');

/**
 * Tiles with the same number of pictures are filled with one pattern. An element for each picture
 * would make Chromium spend several milliseconds on every frame of the whole window.
 */
const flocks = computed(() => {
  const { key, tiles } = props.field;
  const most = props.side >= ROOMY_REM ? GROUPS.length : 1;
  return GROUPS.map((places, index) => ({
    id: `farm-${key}-${places.length}`,
    places,
    area: squares(tiles.filter(({ count }) => Math.min(count, most) === index + 1)),
  })).filter(({ area }) => area !== '');
});
</script>

<template>
  <g
    :class="ground"
    :data-hint="
      field.holding ? t.farm.lot(field.holding.id, field.holding.owned) : t.farm.terms.freeLand
    "
  >
    <path :d="squares(field.tiles)" :fill="`url(#farm-ground-${ground})`" />
    <path :d="field.fence" class="fence" />
    <template v-for="{ id, places, area } in flocks" :key="id">
      <pattern :id="id" width="1" height="1" patternUnits="userSpaceOnUse">
        <use
          v-for="[left, top, size] in places"
          :key="left"
          :href="`#farm-${field.key}`"
          :transform="`translate(${left} ${top}) scale(${size})`"
        />
      </pattern>
      <path :d="area" :fill="`url(#${id})`" />
    </template>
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
</style>
