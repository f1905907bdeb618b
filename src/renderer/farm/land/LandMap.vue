<script setup lang="ts">
import { useElementSize } from '@vueuse/core';
import { computed, useTemplateRef } from 'vue';
import type { Season } from '#shared/farm/calendar';
import { at } from '#shared/lists';
import { useRem } from '../../common/rem';
import { t } from '../../common/texts';
import { PICTURES, type PictureId } from '../pictures';
import { useFarm } from '../store';
import FieldTag from './FieldTag.vue';
import LandField from './LandField.vue';
import { planLand, type Holding } from './plan';

const props = defineProps<{ season: Season }>();

const WILD: Record<Season, PictureId[]> = {
  spring: ['tree', 'spring', 'fir', 'sprout', 'tree', 'flower'],
  summer: ['tree', 'flower', 'fir', 'tree', 'tree', 'rock'],
  autumn: ['fir', 'autumn', 'leaves', 'fir', 'autumn', 'truffle'],
  winter: ['fir', 'fir', 'rock', 'fir', 'fir', 'snowman'],
};
const LARGEST_TILE_REM = 5;
const MARGIN_REM = 0.7;
/** Kept clear under the fields, for the map's scale. */
const FOOT_REM = 0.8;

const farm = useFarm();
const { width, height } = useElementSize(useTemplateRef('area'));
const rem = useRem();

/** The space to fill, in rem. */
const space = computed(() => ({
  width: Math.max(8, width.value / rem.value),
  height: Math.max(4, height.value / rem.value),
}));

/** Changes only when the land does, so that selling or passing a day draws nothing here again. */
const census = computed(() => {
  const holdings = farm.view.offers.map(({ id, kind, owned, land }) => ({ id, kind, owned, land }));
  return JSON.stringify([holdings, farm.view.freeLand]);
});

const map = computed(() => {
  const [holdings, freeLand] = JSON.parse(census.value) as [Holding[], number];
  const across = space.value.width - 2 * MARGIN_REM;
  const down = space.value.height - 2 * MARGIN_REM - FOOT_REM;
  const plan = planLand(holdings, freeLand, across / down);
  const side = Math.min(LARGEST_TILE_REM, across / plan.columns, down / plan.rows);
  const [wide, tall] = [space.value.width / side, space.value.height / side];
  const [left, top] = [(plan.columns - wide) / 2, (plan.rows - tall + FOOT_REM / side) / 2];
  return { ...plan, side, view: { left, top, width: wide, height: tall } };
});

/** Trees and flowers on the land around the farm, scattered the same way every time. */
const wild = computed(() => {
  const { view, fields } = map.value;
  const owned = new Set(fields.flatMap(({ tiles }) => tiles.map(({ x, y }) => `${x} ${y}`)));
  const found = [];
  for (let y = Math.ceil(view.top); y < view.top + view.height - 1; y++) {
    for (let x = Math.ceil(view.left); x < view.left + view.width - 1; x++) {
      const noise = Math.abs(x * x * 31 + y * y * 17 + x * y * 7 + x * 13 + y * 5) % 23;
      if (owned.has(`${x} ${y}`) || noise % 3 === 2) continue;
      const id = at(WILD[props.season], noise % WILD[props.season].length);
      const size = id === 'tree' || id === 'fir' ? 0.8 : 0.42;
      const shift = ((noise % 5) / 4) * (1 - size);
      found.push({ id, place: `translate(${x + shift} ${y + 1 - size - shift}) scale(${size})` });
    }
  }
  return found;
});

const drawn = computed(() => {
  const held = map.value.fields.flatMap(({ holding }) => holding?.id ?? []);
  return [...new Set([...held, ...WILD[props.season]])];
});

const description = computed(() => {
  const { lot, status } = t.value.farm;
  const held = map.value.fields.flatMap(({ holding: h }) => (h ? lot(h.id, h.owned) : []));
  return [...held, status.free(farm.view.freeLand)].join(', ');
});
</script>

<template>
  <div ref="area" class="area">
    <svg
      v-if="width > 0"
      role="img"
      :aria-label="description"
      :viewBox="Object.values(map.view).join(' ')"
    >
      <defs>
        <g v-for="id in drawn" :id="`farm-${id}`" :key="id">
          <component :is="PICTURES[id]" width="1" height="1" overflow="visible" />
        </g>
        <pattern id="farm-ground-crop" width="1" height="1" patternUnits="userSpaceOnUse">
          <rect width="1" height="1" fill="var(--soil)" />
          <path d="M0 .17h1M0 .5h1M0 .83h1" stroke="var(--furrow)" stroke-width=".09" />
        </pattern>
        <pattern id="farm-ground-animal" width="1" height="1" patternUnits="userSpaceOnUse">
          <rect width="1" height="1" fill="var(--pasture)" />
          <path
            class="tuft"
            d="M.12 .3l.04 .07 .03-.09M.74 .82l.04 .07 .03-.09M.6 .14l.04 .07 .03-.09"
          />
        </pattern>
        <pattern id="farm-ground-pond" width="1" height="1" patternUnits="userSpaceOnUse">
          <rect width="1" height="1" fill="var(--water)" />
          <path class="ripple" d="M.1 .25q.08-.07 .16 0t.16 0M.55 .8q.08-.07 .16 0t.16 0" />
        </pattern>
        <pattern id="farm-ground-free" width="1" height="1" patternUnits="userSpaceOnUse">
          <rect width="1" height="1" fill="var(--verge)" />
          <rect x=".05" y=".05" width=".9" height=".9" rx=".14" fill="var(--fallow)" />
        </pattern>
      </defs>
      <use
        v-for="({ id, place }, index) in wild"
        :key="index"
        :href="`#farm-${id}`"
        :transform="place"
      />
      <LandField
        v-for="field in map.fields.toReversed()"
        :key="field.key"
        :field="field"
        :side="map.side"
        @click="field.holding && farm.seek(field.holding.id)"
      />
      <FieldTag v-for="field in map.fields" :key="field.key" :field="field" :side="map.side" />
    </svg>
    <slot :scale="map.scale" />
  </div>
</template>

<style scoped>
.area {
  position: relative;
  contain: size layout;
}
.area > svg {
  display: block;
  width: 100%;
  height: 100%;
  /* A layer of its own, so that hundreds of pictures are not drawn again with every figure nearby. */
  will-change: transform;
}
.tuft,
.ripple {
  fill: none;
  stroke: var(--tuft);
  stroke-linecap: round;
  stroke-width: 0.025;
}
.ripple {
  stroke: #fff9;
}
</style>
