<script setup lang="ts">
import { computed } from 'vue';
import type { Rider, SelectedPlayer } from '#shared/heroes/play/views';
import { diceText } from '#shared/heroes/texts/character/measures';
import { nameOf, summaryOf } from '#shared/heroes/texts/character/terms';
import IconAdd from '~icons/lucide/plus';
import AppButton from '../../../common/AppButton.vue';
import AppMenu from '../../../common/AppMenu.vue';
import { tc } from '../../characterTexts';
import { usePlay } from '../store';

/** What can be added to the blow in the tray, once the game master has said that it hits. */
const { player } = defineProps<{ player: SelectedPlayer }>();
const store = usePlay();

const words = computed(() => tc.value.play.tray);
const features = computed(() =>
  player.riders.filter(({ id }, place, all) => all[place - 1]?.id !== id),
);

const add = ({ id, slot, againstUnholy }: Rider): unknown =>
  store.act(player, { kind: 'addToHit', id, slot, againstUnholy });

function waysOf(id: string): { label: string; run: () => unknown }[] {
  return player.riders
    .filter((rider) => rider.id === id)
    .map((rider) => {
      const way = words.value.rider(rider.slot ?? 0, diceText(tc.value, rider.dice));
      return {
        label: rider.againstUnholy ? `${way} ${words.value.againstUnholy}` : way,
        run: () => add(rider),
      };
    });
}
</script>

<template>
  <template v-for="rider in features" :key="rider.id">
    <AppMenu
      v-if="rider.slot"
      small
      class="rider"
      :icon="IconAdd"
      :hint="summaryOf(tc, rider.term)"
      :items="waysOf(rider.id)"
    >
      {{ nameOf(tc, rider.term) }}
    </AppMenu>
    <AppButton
      v-else
      small
      class="rider"
      :icon="IconAdd"
      :hint="summaryOf(tc, rider.term)"
      @click="add(rider)"
    >
      {{ nameOf(tc, rider.term) }} {{ diceText(tc, rider.dice) }}
    </AppButton>
  </template>
  <AppButton
    v-if="player.canMakeCritical"
    small
    class="soft"
    :hint="words.makeCriticalHint"
    @click="store.act(player, { kind: 'makeCritical' })"
  >
    {{ words.makeCritical }}
  </AppButton>
</template>
