<script setup lang="ts">
import type { FullSheet } from '#shared/heroes/character/sheet';
import { figureText } from '#shared/heroes/texts/character/figures';
import { sortedSkills } from '#shared/heroes/texts/character/sheet';
import IconDisadvantage from '~icons/lucide/chevrons-down';
import { tc } from '../../characterTexts';
import { open } from '../dialogs';
import FigureButton from '../FigureButton.vue';
import SheetSection from '../SheetSection.vue';
import ChangeButton from './ChangeButton.vue';
import TrainingMark from './TrainingMark.vue';

defineProps<{ sheet: FullSheet }>();
</script>

<template>
  <SheetSection :title="tc.character.headings.skills">
    <template #actions>
      <ChangeButton :part="tc.character.headings.skills" @click="open({ kind: 'origin' })" />
    </template>
    <ul>
      <li
        v-for="{ id, ability, bonus, training } in sortedSkills(tc, sheet)"
        :key="id"
        v-memo="[bonus, training, tc]"
      >
        <FigureButton class="skill" :class="{ trained: training }" :figure="bonus">
          <TrainingMark :training="training" />
          <span class="bonus">{{ figureText(bonus) }}</span>
          {{ tc.heroes.skills[id] }}
          <IconDisadvantage v-if="bonus.disadvantage" class="hindered" />
          <span class="ability soft">{{ tc.heroes.abbreviations[ability] }}</span>
        </FigureButton>
      </li>
    </ul>
  </SheetSection>
</template>

<style scoped>
.skill {
  display: flex;
  align-items: center;
  gap: 0.35em;
  width: 100%;
  padding-inline: 0.2em;
  font-size: 0.95em;
  line-height: 1.55;
  white-space: nowrap;
}
.trained {
  font-weight: 700;
}
.bonus {
  min-width: 1.8em;
  text-align: right;
}
.hindered {
  color: var(--bad);
}
.ability {
  margin-left: auto;
  font-size: 0.72em;
  font-weight: 400;
}
</style>
