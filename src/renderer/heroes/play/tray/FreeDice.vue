<script setup lang="ts">
import { computed, ref } from 'vue';
import { readDice } from '#shared/heroes/play/typedDice';
import type { Player } from '#shared/heroes/play/views';
import { diceText } from '#shared/heroes/texts/character/measures';
import { shorten } from '#shared/texts/shorten';
import { notify } from '../../../common/notices';
import { tc } from '../../characterTexts';
import { usePlay } from '../store';
import PolyDie from './PolyDie.vue';

const SIDES = [4, 6, 8, 10, 12, 20];

/** Dice for whatever the sheet has no button for. */
const { player } = defineProps<{ player: Player }>();
const store = usePlay();

const words = computed(() => tc.value.play.tray);
const typed = ref('');

function rollTyped(): void {
  const dice = readDice(typed.value);
  if (dice) void store.roll(player, { kind: 'rollDice', ...dice });
  else notify(words.value.badFormula(shorten(typed.value.trim())), 'problem');
}
</script>

<template>
  <div class="free">
    <button
      v-for="sides in SIDES"
      :key="sides"
      type="button"
      :aria-label="words.roll(diceText(tc, `1d${sides}`))"
      :data-hint="words.roll(diceText(tc, `1d${sides}`))"
      @click="store.roll(player, { kind: 'rollDice', dice: `1d${sides}` }, $event)"
    >
      <PolyDie :sides="sides" :value="sides" />
    </button>
    <input
      v-model="typed"
      class="input small"
      maxlength="20"
      :placeholder="words.example"
      :aria-label="words.formula"
      :data-hint="words.formula"
      @keydown.enter="$event.repeat || rollTyped()"
    />
  </div>
</template>

<style scoped>
.free {
  --die: #5f55cc;
  display: flex;
  align-items: center;
  gap: 0.15rem;
}
button {
  display: grid;
  border-radius: 0.3rem;
  font-size: 1.85rem;
  transition: rotate 150ms;
}
button:hover {
  rotate: -12deg;
}
.input {
  flex: 1;
  width: 0;
  min-height: 1.85rem;
  margin-left: 0.2rem;
  padding-inline: 0.3rem;
  text-align: center;
}
</style>
