<script setup lang="ts">
import type { FullSheet } from '#shared/heroes/character/sheet';
import { figureText } from '#shared/heroes/texts/character/figures';
import { tc } from '../../characterTexts';
import FigureButton from '../FigureButton.vue';
import VitalShape from '../VitalShape.vue';

defineProps<{ sheet: FullSheet }>();

const VITALS = [
  { id: 'hitPoints', shape: 'heart' },
  { id: 'armorClass', shape: 'shield' },
  { id: 'initiative', shape: 'hexagon' },
  { id: 'speed', shape: 'circle' },
  { id: 'proficiencyBonus', shape: 'hexagon' },
  { id: 'passivePerception', shape: 'circle' },
] as const;
</script>

<template>
  <div class="vitals">
    <FigureButton
      v-for="{ id, shape } in VITALS"
      :key="id"
      v-memo="[sheet[id], tc]"
      :class="id"
      :figure="sheet[id]"
    >
      <VitalShape :shape="shape">{{ figureText(sheet[id]) }}</VitalShape>
      <span class="label soft">{{ tc.editor.vitals[id] }}</span>
    </FigureButton>
  </div>
</template>

<style scoped>
.vitals {
  display: grid;
  grid-template-columns: repeat(6, minmax(0, 1fr));
}
.vitals > * {
  --tint: var(--line-strong);
  display: grid;
  align-content: start;
  gap: 0.1em;
  padding-block: 0.15em;
}
.vitals .hitPoints {
  --tint: var(--bad);
}
.vitals .armorClass {
  --tint: var(--info);
}
.label {
  font-size: 0.82em;
  line-height: 1.15;
}
</style>
