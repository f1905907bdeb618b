<script setup lang="ts">
import { ABILITIES } from '#shared/heroes/abilities';
import type { Sheet } from '#shared/heroes/views';
import { t } from '../../../common/texts';
import { PipDie } from '../../../heroes/controls';

/** The six scores, each with the dice that gave it. */
defineProps<{ sheet: Sheet; tumbling?: boolean }>();
</script>

<template>
  <ul class="scores small">
    <li v-for="(ability, row) in ABILITIES" :key="ability" :data-hint="t.heroes.abilities[ability]">
      <span class="soft">{{ t.heroes.abbreviations[ability] }}</span>
      <span class="dice" aria-hidden="true">
        <PipDie
          v-for="(value, place) in sheet.abilities[ability].dice"
          :key="place"
          :value
          :tumbling
          :dropped="place === sheet.abilities[ability].dropped"
          :turn="6 * row + place"
        />
      </span>
      <b>{{ sheet.abilities[ability].score }}</b>
    </li>
  </ul>
</template>

<style scoped>
.scores {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0.2rem 0.8rem;
}
li {
  display: grid;
  grid-template-columns: 2.2rem auto 1.2rem;
  align-items: center;
  justify-content: start;
}
b {
  text-align: right;
}
.dice {
  display: flex;
  gap: 0.12em;
  font-size: 1.05rem;
}
</style>
