<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Player } from '#shared/heroes/play/views';
import type { Rest } from '#shared/heroes/srd/words';
import IconShort from '~icons/lucide/coffee';
import IconLong from '~icons/lucide/moon';
import IconRest from '~icons/lucide/flame-kindling';
import AppMenu from '../../../common/AppMenu.vue';
import { tc } from '../../characterTexts';
import { usePlay, whyNot } from '../store';
import RestDialog from './RestDialog.vue';

/** A rest for one hero, or for all. */
const { players } = defineProps<{ players: Player[] }>();
const store = usePlay();

const resting = ref<Rest>();
const isOver = ref(false);

async function finish(length: Rest): Promise<void> {
  if (!(await store.act(players, { kind: 'rest', length }))) return;
  resting.value = length;
  isOver.value = true;
}

function sitDown(): void {
  resting.value = 'short';
  isOver.value = false;
}

const items = computed(() => [
  { label: tc.value.play.rest.short, icon: IconShort, run: sitDown },
  { label: tc.value.play.rest.long, icon: IconLong, run: () => finish('long') },
]);
const refusal = computed(() =>
  players.every(({ whyNoRest }) => whyNoRest) ? players[0]?.whyNoRest : undefined,
);
</script>

<template>
  <AppMenu :small="players.length === 1" :icon="IconRest" :items="items" :why-not="whyNot(refusal)">
    {{ tc.play.rest.title }}
  </AppMenu>
  <RestDialog
    v-if="resting"
    :players="players"
    :length="resting"
    :is-over="isOver"
    @finish="finish('short')"
    @close="resting = undefined"
  />
</template>
