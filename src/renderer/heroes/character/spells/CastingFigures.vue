<script setup lang="ts">
import type { Spellcasting } from '#shared/heroes/character/sheet';
import { figureText } from '#shared/heroes/texts/character/figures';
import { tc } from '../../characterTexts';
import FigureButton from '../FigureButton.vue';

defineProps<{ casting: Spellcasting }>();
</script>

<template>
  <div class="casting">
    <p class="tile">
      <b>{{ tc.heroes.abilities[casting.ability] }}</b>
      <span class="soft">{{ tc.character.spell.ability }}</span>
    </p>
    <FigureButton class="tile" :figure="casting.save">
      <b>{{ figureText(casting.save) }}</b>
      <span class="soft">{{ tc.character.figures.spellSave }}</span>
    </FigureButton>
    <FigureButton class="tile" :figure="casting.attack">
      <b>{{ figureText(casting.attack) }}</b>
      <span class="soft">{{ tc.character.figures.spellAttack }}</span>
    </FigureButton>
    <FigureButton
      v-if="casting.prepares"
      class="tile"
      :figure="casting.prepares.max"
      :shown="`${casting.prepares.count} / ${casting.prepares.max.value}`"
    >
      <b :class="{ over: casting.prepares.count > casting.prepares.max.value }">
        {{ casting.prepares.count }} / {{ casting.prepares.max.value }}
      </b>
      <span class="soft">{{ tc.character.figures.prepared }}</span>
    </FigureButton>
  </div>
</template>

<style scoped>
.casting {
  display: flex;
  gap: 0.4em;
}
.casting .tile {
  display: grid;
  flex: auto;
  padding: 0.15em 0.4em 0.25em;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  text-align: center;
}
b {
  font: 700 1.55em/1.15 var(--font-heading);
}
.over {
  color: var(--bad);
}
span {
  font-size: 0.82em;
  line-height: 1.2;
}
</style>
