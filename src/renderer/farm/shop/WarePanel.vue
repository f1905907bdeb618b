<script setup lang="ts">
import DropButton from '../plot/DropButton.vue';
import TradeButtons from './TradeButtons.vue';
import WareCard from './WareCard.vue';
import type { Ware } from './wares';
import WorkshopButtons from './WorkshopButtons.vue';

/** A card, and all that can be done with its kind away from any one plot. */
defineProps<{ ware: Ware }>();
</script>

<template>
  <WareCard :ware="ware" has-more><DropButton /></WareCard>
  <TradeButtons v-if="ware.offer" :offer="ware.offer" />
  <WorkshopButtons v-if="ware.workshop" :shop="ware.workshop" />
</template>
