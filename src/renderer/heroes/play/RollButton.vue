<script setup lang="ts">
import { computed } from 'vue';
import type { Test } from '#shared/heroes/character/sheet';
import type { PlayAction } from '#shared/heroes/play/actions';
import type { Player } from '#shared/heroes/play/views';
import { explainFigure, figureName, figureText } from '#shared/heroes/texts/character/figures';
import { causesText } from '#shared/heroes/texts/play/entries';
import { tc } from '../characterTexts';
import { usePlay } from './store';
import SwayMark from './SwayMark.vue';

/** A figure that a click rolls. Its slot stands before the number. */
const { player, test } = defineProps<{ player: Player; test: Test; action: PlayAction }>();
const store = usePlay();

const sway = computed(() => player.sways[test.id]);
const explanation = computed(() => {
  const sum = explainFigure(tc.value, { ...test, disadvantage: undefined });
  return sway.value ? `${sum}\n${causesText(tc.value, sway.value)}` : sum;
});
</script>

<template>
  <button
    type="button"
    class="roll"
    :aria-label="`${figureName(tc, test.id)} ${figureText(test)}`"
    :aria-description="explanation"
    :data-hint="explanation"
    @click="store.roll(player, action, $event)"
  >
    <slot />
    <span class="bonus"><SwayMark :sway="sway" />{{ figureText(test) }}</span>
  </button>
</template>

<style scoped>
.roll {
  border-radius: 0.4em;
  outline-offset: -1px;
}
.roll:hover {
  background: var(--accent-soft);
  color: var(--accent);
}
.roll:active {
  translate: 0 1px;
}
.bonus {
  display: inline-flex;
  align-items: center;
  justify-content: center;
  font-weight: 650;
}
</style>
