<script setup lang="ts">
import type { FullSheet } from '#shared/heroes/character/sheet';
import { figureText } from '#shared/heroes/texts/character/figures';
import { tc } from '../../characterTexts';
import FigureButton from '../FigureButton.vue';
import TrainingMark from './TrainingMark.vue';

defineProps<{ sheet: FullSheet }>();
</script>

<template>
  <ul :aria-label="tc.character.headings.abilities">
    <li v-for="(line, ability) in sheet.abilities" :key="ability" v-memo="[line, tc]">
      <span class="name">{{ tc.heroes.abilities[ability] }}</span>
      <div class="values">
        <FigureButton class="score" :figure="line.score" />
        <FigureButton class="modifier" :figure="line.check" />
      </div>
      <FigureButton class="save" :class="{ trained: line.proficient }" :figure="line.save">
        <TrainingMark :training="line.proficient ? 'proficient' : undefined" />
        {{ tc.editor.save }} {{ figureText(line.save) }}
      </FigureButton>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(6, minmax(0, 1fr));
  gap: 0.45em;
}
li {
  display: grid;
  padding-top: 0.25em;
  border: 1.5px solid var(--accent);
  border-radius: 0.45em 0.45em 1.3em 1.3em;
  background: linear-gradient(var(--accent-soft), transparent 70%);
  text-align: center;
}
.name {
  color: var(--accent);
  font-size: 0.9em;
  font-weight: 600;
}
.values {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.2em;
  padding-bottom: 0.15em;
}
.score {
  padding-inline: 0.12em;
  font: 700 2.3em/1 var(--font-heading);
}
li .modifier {
  min-width: 2.2em;
  border: 1px solid var(--line-strong);
  border-radius: 1em;
  font-weight: 700;
}
li .save {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.3em;
  padding-block: 0.15em 0.25em;
  border-top: 1px solid var(--line);
  border-radius: 0 0 1.4em 1.4em;
  font-size: 0.84em;
  white-space: nowrap;
}
.trained {
  font-weight: 700;
}
</style>
