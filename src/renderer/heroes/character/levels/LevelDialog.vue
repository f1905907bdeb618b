<script setup lang="ts">
import { computed } from 'vue';
import { MAX_LEVEL } from '#shared/heroes/character/limits';
import { explainFigure } from '#shared/heroes/texts/character/figures';
import AppChoice from '../../../common/AppChoice.vue';
import { tc } from '../../characterTexts';
import { close } from '../dialogs';
import EditDialog from '../EditDialog.vue';
import { change, type CharacterView } from '../editing';
import SheetSection from '../SheetSection.vue';
import ExperienceFields from './ExperienceFields.vue';

const { hero } = defineProps<{ hero: CharacterView }>();

const words = computed(() => tc.value.editor.level);
const hitDice = computed(() => hero.full.hitDice);

/** The sheet then says what came or went. */
async function setLevel(level: number): Promise<void> {
  if (level === hero.full.level || (await change(hero, { kind: 'level', level })).ok) close();
}
</script>

<template>
  <EditDialog :title="words.title" :width="35">
    <div class="levels" role="group" :aria-label="tc.heroes.sheet.level">
      <button
        v-for="level in MAX_LEVEL"
        :key="level"
        type="button"
        :class="{ reached: level < hero.full.level }"
        :aria-label="tc.character.level(level)"
        :aria-pressed="level === hero.full.level"
        @click="setLevel(level)"
      >
        {{ level }}
      </button>
    </div>
    <p class="soft small">{{ words.advice }}</p>
    <ExperienceFields :hero="hero" />
    <SheetSection :title="words.hitPoints">
      <template #actions>
        <AppChoice
          :model-value="hitDice.rolled"
          :label="words.hitPoints"
          hide-label
          small
          :options="[
            { value: false, label: words.fixed },
            { value: true, label: words.rolled },
          ]"
          @update:model-value="change(hero, { kind: 'hitPoints', rolled: $event })"
        />
      </template>
      <ol class="gains">
        <li
          v-for="(gain, before) in hitDice.gains"
          :key="before"
          :data-hint="tc.character.level(before + 1)"
        >
          {{ gain }}
        </li>
      </ol>
      <p class="soft small">{{ explainFigure(tc, hero.full.hitPoints) }}</p>
    </SheetSection>
  </EditDialog>
</template>

<style scoped>
.levels,
.gains {
  display: grid;
  grid-template-columns: repeat(10, 1fr);
  gap: 0.3rem;
  text-align: center;
}
button {
  aspect-ratio: 1;
  border: 1px solid var(--line-strong);
  border-radius: 50%;
  font: 700 1.3rem/1 var(--font-heading);
}
.reached {
  border-color: var(--accent);
  background: var(--accent-soft);
}
button:hover,
[aria-pressed='true'] {
  background: var(--accent);
  color: var(--on-accent);
}
.gains {
  margin-block: 0.4rem;
}
li {
  border-radius: var(--radius);
  background: var(--accent-soft);
  font-weight: 600;
}
</style>
