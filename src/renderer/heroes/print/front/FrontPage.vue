<script setup lang="ts">
import type { FullSheet } from '#shared/heroes/character/sheet';
import type { CharacterTexts } from '#shared/heroes/texts/character/index';
import RuledLines from '../RuledLines.vue';
import FrontAttacks from './FrontAttacks.vue';
import FrontFigures from './FrontFigures.vue';
import FrontHeader from './FrontHeader.vue';
import FrontHealth from './FrontHealth.vue';
import FrontPools from './FrontPools.vue';
import FrontSkills from './FrontSkills.vue';

/** All that a player needs in a fight, at the top of the first page. */
const props = defineProps<{ t: CharacterTexts; sheet: FullSheet }>();
</script>

<template>
  <FrontHeader v-bind="props" />
  <FrontFigures v-bind="props" />
  <div class="middle">
    <FrontSkills v-bind="props" />
    <div class="fight">
      <FrontHealth v-bind="props" />
      <FrontAttacks v-bind="props" />
      <RuledLines />
      <FrontPools v-bind="props" />
    </div>
  </div>
</template>

<style scoped>
.middle {
  display: grid;
  grid-template-columns: 54mm minmax(0, 1fr);
  gap: 6mm;
  margin-bottom: 0.5mm;
  padding: 1mm 0 2mm;
  border-bottom: 2.4pt double var(--accent);
}
.fight {
  display: flex;
  flex-direction: column;
}
</style>
