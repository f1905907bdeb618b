<script setup lang="ts">
import { computed } from 'vue';
import IconHalt from '~icons/lucide/hand';
import IconPlay from '~icons/lucide/play';
import AppButton from '../../common/AppButton.vue';
import { t } from '../../common/texts';
import { useOrders } from '../arena/orders';
import { usePlayback } from '../arena/playback';
import { useBattle } from '../store';
import OrderStrip from './OrderStrip.vue';

/** While the squad carries on by itself, or the enemy moves. */
const [store, playback, orders] = [useBattle(), usePlayback(), useOrders()];

const focus = computed(() => {
  const { focus } = playback.frame;
  return focus ? store.narrator.unit(focus) : undefined;
});
const words = computed(() => {
  const { allStrike, goesOn, lookingBack } = t.value.battle.command;
  if (playback.frame.position < playback.frame.seen) return lookingBack;
  return focus.value ? allStrike(focus.value) : goesOn;
});
</script>

<template>
  <OrderStrip :unit="focus">
    <template #words>
      <b>{{ words }}</b>
    </template>
    <AppButton
      v-if="!store.battle.delegated"
      small
      :icon="IconHalt"
      :hint="t.battle.command.haltHint"
      :why-not="playback.frame.canHalt ? undefined : t.battle.command.nothingToHalt"
      @click="orders.halt"
    >
      {{ t.battle.command.halt }}
    </AppButton>
    <AppButton
      v-if="!playback.isPlaying"
      small
      look="primary"
      :icon="IconPlay"
      @click="playback.toggle"
    >
      {{ t.battle.command.playOn }}
    </AppButton>
  </OrderStrip>
</template>
