<script setup lang="ts">
import { DEATH_SAVES } from '#shared/heroes/character/limits';
import type { FullSheet } from '#shared/heroes/character/sheet';
import type { CharacterTexts } from '#shared/heroes/texts/character/index';
import { hitDiceText } from '#shared/heroes/texts/character/head';
import TickBoxes from '../TickBoxes.vue';

/** Left blank whatever the state of play, since print cannot be rubbed out. */
const { t, sheet } = defineProps<{ t: CharacterTexts; sheet: FullSheet }>();

const words = t.character.headings;
</script>

<template>
  <div class="health">
    <div>
      <small>{{ t.character.paper.currentHitPoints }}</small>
    </div>
    <div class="two">
      <p>
        <small>{{ words.temporary }}</small>
      </p>
      <p class="ticked">
        <small>{{ words.inspiration }}</small> <TickBoxes :count="1" />
      </p>
    </div>
    <div>
      <p>
        <small>{{ words.hitDice }}</small> <b>{{ hitDiceText(t, sheet) }}</b>
      </p>
      <TickBoxes :count="sheet.level" class="dice" />
    </div>
    <div>
      <small>{{ words.deathSaves }}</small>
      <p v-for="label in [words.successes, words.failures]" :key="label" class="ticked">
        <small>{{ label }}</small> <TickBoxes :count="DEATH_SAVES" />
      </p>
    </div>
  </div>
</template>

<style scoped>
.health {
  display: grid;
  grid-template-columns: 1fr auto minmax(24mm, auto) auto;
  gap: 1.5mm;
  padding-top: 2mm;
}
.health div {
  min-height: 15mm;
  padding: 0.6mm 1.5mm;
  border: var(--outline);
  border-radius: 2mm;
  overflow-wrap: normal;
}
.two {
  display: grid;
  align-content: space-between;
}
.dice {
  max-width: 25.5mm;
}
.ticked {
  display: flex;
  justify-content: space-between;
  gap: 2mm;
  padding-top: 0.7mm;
}
</style>
