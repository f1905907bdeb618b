<script setup lang="ts">
import type { Player } from '#shared/heroes/play/views';
import { proficiencyFacts, senseFacts } from '#shared/heroes/texts/character/sheet';
import { tc } from '../../characterTexts';
import FeatureRow from './FeatureRow.vue';

defineProps<{ player: Player }>();
</script>

<template>
  <div>
    <ul>
      <FeatureRow
        v-for="line in player.sheet.features"
        :key="line.term.id"
        :player="player"
        :line="line"
      />
    </ul>
    <dl class="small prose">
      <template
        v-for="{ label, text } in [
          ...senseFacts(tc, player.sheet),
          ...proficiencyFacts(tc, player.sheet),
        ]"
        :key="label"
      >
        <dt class="soft">{{ label }}</dt>
        <dd>{{ text }}</dd>
      </template>
    </dl>
  </div>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 0.2rem 0.7rem;
  padding-top: 0.5rem;
  border-top: 1px solid var(--line);
}
</style>
