<script setup lang="ts">
import type { ThingId } from '#shared/farm/catalog';
import { t } from '../../common/texts';
import FarmPicture from '../FarmPicture.vue';

/** Its props are plain values, so that a move redraws only the tiles that it changed. */
defineProps<{
  id: ThingId;
  cost: number;
  isHeld: boolean;
  isOutOfReach: boolean;
  mark?: 'star' | 'board';
}>();
</script>

<template>
  <button
    type="button"
    class="farm-tile"
    :class="{ away: isOutOfReach }"
    :aria-pressed="isHeld"
    :aria-label="`${t.farm.names[id]}, ${t.farm.coins(cost)}`"
    :aria-description="mark && t.farm.tray.marks[mark]"
  >
    <FarmPicture :id="id" :size="2.3" />
    <span>{{ t.farm.coins(cost) }}</span>
    <FarmPicture v-if="mark" :id="mark" :size="1.25" class="mark" />
  </button>
</template>

<style scoped>
.away {
  border-style: dashed;
  background: none;
  color: var(--ink-soft);
  font-weight: 400;
}
.away > .picture:first-child {
  opacity: 0.45;
}
.mark {
  position: absolute;
  top: -0.3rem;
  right: -0.25rem;
}
</style>
