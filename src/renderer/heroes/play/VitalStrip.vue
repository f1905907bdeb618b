<script setup lang="ts">
import { computed } from 'vue';
import type { Player } from '#shared/heroes/play/views';
import { explainFigure } from '#shared/heroes/texts/character/figures';
import VitalShape from '../character/VitalShape.vue';
import { tc } from '../characterTexts';

/** The figures that a game master asks for. */
const { player } = defineProps<{ player: Player; unlabelled?: boolean }>();

const vitals = computed(() => {
  const { play, character } = tc.value;
  const { armorClass, speed, passivePerception } = player.sheet;
  return [
    { figure: armorClass, shape: 'shield', label: play.armor, name: character.figures.armorClass },
    {
      figure: speed,
      shape: 'hexagon',
      label: character.figures.speed,
      name: character.figures.speed,
    },
    {
      figure: passivePerception,
      shape: 'circle',
      label: play.perception,
      name: character.figures.passivePerception,
    },
  ] as const;
});
</script>

<template>
  <dl class="strip">
    <div
      v-for="{ figure, shape, label, name } in vitals"
      :key="figure.id"
      tabindex="0"
      :aria-description="explainFigure(tc, figure)"
      :data-hint="`${name}: ${explainFigure(tc, figure)}`"
    >
      <dt :class="{ 'visually-hidden': unlabelled }">{{ label }}</dt>
      <dd>
        <VitalShape :shape="shape">{{ figure.value }}</VitalShape>
      </dd>
    </div>
  </dl>
</template>

<style scoped>
.strip {
  display: flex;
  justify-content: space-around;
  gap: 0.6em;
}
.strip > div {
  display: flex;
  flex-direction: column-reverse;
  align-items: center;
  border-radius: var(--radius);
}
dt {
  color: var(--ink-soft);
  font-size: 0.76rem;
}
dd {
  font-size: 0.85em;
}
</style>
