<script setup lang="ts">
import type { FullSheet } from '#shared/heroes/character/sheet';
import type { CharacterTexts } from '#shared/heroes/texts/character/index';
import { markedText } from '#shared/heroes/texts/character/head';
import { sortedSkills } from '#shared/heroes/texts/character/sheet';
import PaperHeading from '../PaperHeading.vue';

const { t, sheet } = defineProps<{ t: CharacterTexts; sheet: FullSheet }>();

const marks = (['proficient', 'expert'] as const).filter((mark) =>
  sheet.skills.some(({ training }) => training === mark),
);
const isHindered = sheet.skills.some(({ bonus }) => bonus.disadvantage);
</script>

<template>
  <section>
    <PaperHeading :title="t.character.headings.skills" />
    <p v-for="{ id, ability, bonus, training } in sortedSkills(t, sheet)" :key="id" class="skill">
      <i class="dot" :class="training" />
      <b>{{ markedText(bonus) }}</b>
      <span>{{ t.heroes.skills[id] }}{{ bonus.disadvantage && ' ↓' }}</span>
      <small>{{ t.heroes.abbreviations[ability] }}</small>
    </p>
    <small class="key">
      <span v-for="mark in marks" :key="mark">
        <i class="dot" :class="mark" /> {{ t.character.training[mark] }}
      </span>
      <span v-if="isHindered">↓ {{ t.character.paper.disadvantage }}</span>
    </small>
  </section>
</template>

<style scoped>
.skill {
  display: grid;
  grid-template-columns: auto minmax(2em, auto) 1fr auto;
  align-items: baseline;
  gap: 0.45em;
  padding-top: 0.13em;
}
.skill b {
  font-feature-settings: 'tnum';
  text-align: right;
}
.key {
  display: flex;
  flex-wrap: wrap;
  gap: 0 1em;
  padding-top: 0.4em;
}
</style>
