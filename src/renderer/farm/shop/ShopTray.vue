<script setup lang="ts">
import { useElementSize } from '@vueuse/core';
import { RovingFocusGroup, RovingFocusItem } from 'reka-ui';
import { computed, shallowRef, useTemplateRef } from 'vue';
import type { ThingId } from '#shared/farm/catalog';
import { useKeys } from '../../common/keys';
import { useRem } from '../../common/rem';
import { t } from '../../common/texts';
import FarmPicture from '../FarmPicture.vue';
import { useHand } from '../land/hand';
import { useLesson } from '../lessons/useLesson';
import { because, useFarm } from '../store';
import WareCard from './WareCard.vue';
import { isOnTray, isTooDear, type Ware } from './wares';
import WareTile from './WareTile.vue';

const NARROW_TILE_REM = 3;

const farm = useFarm();
const hand = useHand();
const lesson = useLesson();

const wares = computed(() => farm.wares.filter((ware) => isOnTray(ware, farm.view)));
const shelf = useTemplateRef('shelf');
const { width } = useElementSize(shelf);
const rem = useRem();
/** One row if the tiles can be read in one, and never more than two. The last two tiles are tools. */
const columns = computed(() => {
  const tiles = wares.value.length + 2;
  return tiles * NARROW_TILE_REM * rem.value <= width.value ? tiles : Math.ceil(tiles / 2);
});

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
      :style="{ '--columns': columns }"
    >
      <RovingFocusItem
        v-for="ware in wares"
        :key="ware.id"
        v-memo="[
          ware.cost,
          isTooDear(ware),
          markOf(ware),
          hand.held,
          lesson?.points,
          described?.id,
        ]"
        as-child
      >
        <WareTile
          :id="ware.id"
          :class="{ 'farm-pointed': lesson?.points === ware.id, pointed: ware === described }"
          :cost="ware.cost"
          :is-held="hand.held === ware.id"
          :is-out-of-reach="isTooDear(ware)"
          :mark="markOf(ware)"
          @click="toggle(ware.id)"
          @pointerenter="pointed = ware.id"
          @pointerleave="pointed = undefined"
          @focus="pointed = ware.id"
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
  display: flex;
  flex-wrap: wrap;
  gap: var(--gap);
  padding: 0.4rem 0.5rem;
}
.tray > * {
  width: min(4rem, 100% / var(--columns) - var(--gap));
}
.aside:not([aria-pressed='true'], :hover) {
  border-color: transparent;
  background: none;
}
.first {
  margin-left: auto;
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
