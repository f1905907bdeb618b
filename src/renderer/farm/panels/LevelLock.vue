<script setup lang="ts">
import { LEVELS } from '#shared/farm/catalog';
import { at } from '#shared/lists';
import IconLock from '~icons/lucide/lock';
import { t } from '../../common/texts';

/** Stands in for a locked item's button, and says what unlocks it. */
defineProps<{ level: number }>();
</script>

<template>
  <div class="lock small soft">
    <b><IconLock aria-hidden="true" /> {{ t.farm.levelN(level) }}</b>
    {{ t.farm.shop.atSales(at(LEVELS, level - 1).sales) }}
  </div>
</template>

<style scoped>
.lock {
  display: grid;
  justify-items: end;
  line-height: 1.25;
}
svg {
  vertical-align: -0.15em;
}
</style>
