<script setup lang="ts">
import { computed } from 'vue';
import type { Player } from '#shared/heroes/play/views';
import type { Rest } from '#shared/heroes/srd/words';
import AppButton from '../../../common/AppButton.vue';
import AppDialog from '../../../common/AppDialog.vue';
import { open } from '../../character/dialogs';
import { tc } from '../../characterTexts';
import { ignoreHeldEnter, usePlay } from '../store';
import RestingHero from './RestingHero.vue';

/** Walks through a short rest's hit dice, and then tells what a rest has brought back. */
const { players, length } = defineProps<{ players: Player[]; length: Rest; isOver: boolean }>();
const emit = defineEmits<{ finish: []; close: [] }>();
const store = usePlay();

const words = computed(() => tc.value.play.rest);
const canPrepare = computed(() => {
  const [first, second] = players;
  return (
    length === 'long' &&
    !second &&
    first?.id === store.view.hero?.id &&
    first?.sheet.spellcasting?.prepares
  );
});

function prepare(): void {
  emit('close');
  open({ kind: 'prepare' });
}
</script>

<template>
  <AppDialog :title="words[length]" :width="players.length > 1 ? 58 : 32" @close="emit('close')">
    <p v-if="!isOver" class="advice soft">{{ words.advice }}</p>
    <ul class="heroes" @keydown="ignoreHeldEnter">
      <RestingHero v-for="player in players" :key="player.id" :player="player" :is-over="isOver" />
    </ul>
    <template #actions>
      <AppButton v-if="canPrepare" @click="prepare">{{ words.prepare }}</AppButton>
      <AppButton look="primary" @click="isOver ? emit('close') : emit('finish')">
        {{ isOver ? words.done : words.finish }}
      </AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.advice {
  margin-bottom: 0.7rem;
}
.heroes {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(24rem, 1fr));
  gap: 0.6rem;
}
</style>
