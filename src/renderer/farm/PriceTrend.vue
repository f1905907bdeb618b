<script setup lang="ts">
import { computed } from 'vue';
import type { GoodId } from '#shared/farm/catalog';
import IconDown from '~icons/lucide/trending-down';
import IconUp from '~icons/lucide/trending-up';
import { t } from '../common/texts';
import { toneOf } from './facts';
import { trendOf } from './shop/wares';
import { useFarm } from './store';

/** Where a good's price goes when the season turns. */
const { good } = defineProps<{ good: GoodId }>();

const farm = useFarm();
const trend = computed(() => trendOf(farm.view, good));
</script>

<template>
  <span v-if="trend" class="trend" :class="toneOf(trend)" :data-hint="t.farm.card.trend(trend)">
    <component :is="trend > 0 ? IconUp : IconDown" aria-hidden="true" />
    {{ t.farm.homestead.percent(trend) }}
  </span>
</template>

<style scoped>
.trend {
  white-space: nowrap;
}
svg {
  vertical-align: -0.25em;
}
</style>
