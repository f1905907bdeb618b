<script setup lang="ts">
import IconLock from '~icons/lucide/lock';
import { t } from '../../common/texts';

/** Stands in for a locked item's button, and says what unlocks it. */
defineProps<{ level: number; sales: number }>();
</script>

<template>
  <div class="lock small soft">
    <b><IconLock aria-hidden="true" /> {{ t.farm.levelN(level) }}</b>
    {{ t.farm.shop.atSales(sales) }}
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
