<script setup lang="ts">
import { diceOf, signed } from '#shared/heroes/texts/phrases';
import type { Sheet } from '#shared/heroes/views';
import type { Texts } from '#shared/texts/index';

defineProps<{ sheet: Sheet; t: Texts }>();
</script>

<template>
  <ul class="abilities">
    <li v-for="(line, ability) in sheet.abilities" :key="ability" :data-ability="ability">
      <span class="name short">{{ t.heroes.abbreviations[ability] }}</span>
      <span class="name full">{{ t.heroes.abilities[ability] }}</span>
      <strong class="score">{{ line.score }}</strong>
      <span class="origin">
        <span class="full">{{ diceOf(line) }}</span>
        <span v-if="line.score !== line.base" :class="{ short: line.dice.length > 0 }">{{
          line.base
        }}</span>
        <b v-if="line.score !== line.base">{{ signed(line.score - line.base) }}</b>
      </span>
      <span class="modifier">{{ signed(line.modifier) }}</span>
    </li>
  </ul>
</template>

<style scoped>
.abilities {
  display: grid;
  grid-template-columns: repeat(6, minmax(0, 1fr));
  gap: 0.35em;
}
li {
  display: grid;
  justify-items: center;
  overflow: hidden;
  padding-top: 0.35em;
  border: 1.5px solid var(--sheet-accent);
  border-radius: 0.5em 0.5em 1.7em 1.7em;
}
.name {
  color: var(--sheet-accent);
  font-size: 0.82em;
  font-weight: 600;
}
/* A narrow sheet is on screen, where the dice lie beside it. */
.full {
  display: none;
}
.score {
  font: 700 min(2.8em, 7cqw) / 1.05 var(--font-heading);
}
.origin {
  display: flex;
  gap: 0.45em;
  min-height: 1.5em;
  color: var(--sheet-soft);
  font-size: 0.76em;
}
.modifier {
  width: 100%;
  padding: 0.15em 0 0.2em;
  border-top: 1px solid var(--sheet-line);
  background: var(--sheet-tint);
  font-size: 1.2em;
  font-weight: 700;
  text-align: center;
}
@container (width > 42em) {
  .abilities {
    gap: 0.5em;
  }
  .short {
    display: none;
  }
  .full {
    display: block;
  }
}
</style>
