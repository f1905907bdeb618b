<script setup lang="ts">
import { useElementSize } from '@vueuse/core';
import { RovingFocusGroup, RovingFocusItem } from 'reka-ui';
import { computed, shallowRef, useTemplateRef } from 'vue';
import type { ThingId } from '#shared/farm/catalog';
import { useKeys } from '../../common/keys';
import { useRem } from '../../common/rem';
import { steady } from '../../common/steady';
import { t } from '../../common/texts';
import FarmPicture from '../FarmPicture.vue';
import { useHand } from '../land/hand';
import { useLesson } from '../lessons/useLesson';
import { because, useFarm } from '../store';
import WareCard from './WareCard.vue';
import { isOnTray, isTooDear, mostOnTray, type Ware } from './wares';
import WareTile from './WareTile.vue';

const NARROW_TILE_REM = 3;
/** The last tiles: the full shop and the star. */
const TOOLS = 2;

const farm = useFarm();
const hand = useHand();
const lesson = useLesson();

const wares = computed(() => farm.wares.filter((ware) => isOnTray(ware, farm.view)));
/** Only what a tile shows, which most moves leave as it was. */
const tiles = steady(() =>
  wares.value.map((ware) => ({
    id: ware.id,
    cost: ware.cost,
    isOutOfReach: isTooDear(ware),
    mark: markOf(ware),
  })),
);
const shelf = useTemplateRef('shelf');
const { width } = useElementSize(shelf);
const rem = useRem();
/**
 * One row if the tiles can be read in one, and never more than two. It is the fullest season that
 * decides, or the land would change its size with each.
 */
const rows = computed(() => {
  const most = mostOnTray(farm.wares, farm.view) + TOOLS;
  return most * NARROW_TILE_REM * rem.value <= width.value ? 1 : 2;
});
const columns = computed(() => Math.ceil((wares.value.length + TOOLS) / rows.value));

const pointed = shallowRef<ThingId>();
const described = computed(() =>
  wares.value.find(({ id }) => id === pointed.value && id !== hand.held),
);

useKeys({ KeyB: () => shelf.value?.querySelector('button')?.focus() });

function markOf({ id, wanted }: Ware): 'star' | 'board' | undefined {
  if (farm.starred === id) return 'star';
  return wanted ? 'board' : undefined;
}

function toggle(id: ThingId): void {
  pointed.value = undefined;
  if (hand.held === id) hand.drop();
  else hand.take(id);
}
</script>

<template>
  <div ref="shelf">
    <RovingFocusGroup
      class="tray"
      role="toolbar"
      loop
      :aria-label="t.farm.tray.label"
      :style="{ '--rows': rows, '--columns': columns }"
    >
      <RovingFocusItem
        v-for="tile in tiles"
        :key="tile.id"
        v-memo="[tile, hand.held, lesson?.points, described?.id]"
        as-child
      >
        <WareTile
          v-bind="tile"
          :class="{
            'farm-pointed': lesson?.points === tile.id,
            pointed: tile.id === described?.id,
          }"
          :is-held="hand.held === tile.id"
          @click="toggle(tile.id)"
          @pointerenter="pointed = tile.id"
          @pointerleave="pointed = undefined"
          @focus="pointed = tile.id"
          @blur="pointed = undefined"
        />
      </RovingFocusItem>
      <RovingFocusItem as-child>
        <button
          type="button"
          class="farm-tile aside first"
          :data-hint="t.farm.tray.allHint"
          @click="farm.dialog = 'shop'"
        >
          <FarmPicture id="market" :size="2.3" /> {{ t.farm.tray.all }}
        </button>
      </RovingFocusItem>
      <RovingFocusItem as-child>
        <button
          type="button"
          class="farm-tile aside"
          :aria-pressed="farm.isAssisted"
          :aria-label="t.farm.tray.assist"
          :data-hint="t.farm.tray.assistHint"
          @click="farm.isAssisted = !farm.isAssisted"
        >
          <FarmPicture id="star" :size="2.3" :class="{ off: !farm.isAssisted }" />
          {{ farm.isAssisted ? t.farm.tray.on : t.farm.tray.off }}
        </button>
      </RovingFocusItem>
    </RovingFocusGroup>
    <div v-if="described" class="card described">
      <WareCard :ware="described" />
      <p v-if="described.whyNot" class="small bad">{{ because(described.whyNot) }}</p>
    </div>
  </div>
</template>

<style scoped>
.tray {
  --gap: 0.25rem;
  display: grid;
  grid-template-columns: repeat(auto-fill, min(4rem, 100% / var(--columns) - var(--gap)));
  justify-content: space-between;
  gap: var(--gap);
  padding: 0.4rem 0.5rem;
  contain: content;
}
.aside {
  grid-area: var(--rows) / -2;
}
.aside:not([aria-pressed='true'], :hover) {
  border-color: transparent;
  background: none;
}
.first {
  grid-column: -3;
}
.off {
  filter: grayscale(1);
}
.pointed {
  anchor-name: --ware;
}
.described {
  position: fixed;
  z-index: 20;
  display: grid;
  gap: 0.3rem;
  width: 21rem;
  margin: 0.6rem;
  padding: 0.5rem 0.8rem 0.7rem;
  box-shadow: var(--shadow-high);
  pointer-events: none;
  position-anchor: --ware;
  position-area: top;
}
</style>
