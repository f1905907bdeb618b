<script setup lang="ts">
import { ABILITIES } from '#shared/heroes/abilities';
import type { FullSheet } from '#shared/heroes/character/sheet';
import type { CharacterTexts } from '#shared/heroes/texts/character/index';
import { figureFact, mainFigures, markedText } from '#shared/heroes/texts/character/head';
import { signed } from '#shared/heroes/texts/phrases';

const { t, sheet } = defineProps<{ t: CharacterTexts; sheet: FullSheet }>();

const abilities = ABILITIES.map((id) => ({ id, ...sheet.abilities[id] }));
const figures = mainFigures(sheet).map((figure) => figureFact(t, figure));
</script>

<template>
  <div class="tiles">
    <div v-for="{ id, score, modifier, save, proficient } in abilities" :key="id" class="ability">
      <b>{{ t.heroes.abilities[id] }}</b>
      <p>
        <span class="figure">{{ signed(modifier) }}</span>
        <span class="score">{{ markedText(score) }}</span>
      </p>
      <p class="save">
        <i class="dot" :class="{ proficient }" />
        <small>{{ t.character.paper.save }}</small>
        <b>{{ markedText(save) }}</b>
      </p>
    </div>
    <div v-for="{ label, text } in figures" :key="label" class="main">
      <span class="figure">{{ text }}</span>
      <small>{{ label }}</small>
    </div>
  </div>
</template>

<style scoped>
.tiles {
  display: grid;
  grid-template-columns: repeat(6, minmax(0, 1fr));
  gap: 2mm;
  padding-top: 3mm;
  text-align: center;
}
.ability {
  padding-top: 1mm;
  border: var(--outline);
  border-radius: 2mm;
}
.ability p {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.45em;
}
.ability .figure {
  font-size: 2.5em;
}
.score {
  min-width: 2.1em;
  padding: 0.1em 0.3em;
  border: var(--rule);
  border-radius: 1em;
}
.ability .save {
  align-items: baseline;
  padding: 0.6mm 0;
  border-top: var(--rule);
}
.main {
  display: grid;
  align-content: center;
  padding: 0.8mm 0 1mm;
  border: var(--rule);
  border-radius: 2mm;
}
.main small {
  font-size: 0.78em;
  line-height: 1.1;
}
</style>
