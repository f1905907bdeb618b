<script setup lang="ts">
import { computed, ref } from 'vue';
import { MAX_COUNT } from '#shared/heroes/character/limits';
import { parseWholeNumber } from '#shared/numbers';
import IconAdd from '~icons/lucide/plus';
import AppButton from '../../../common/AppButton.vue';
import AppChoice from '../../../common/AppChoice.vue';
import { report } from '../../../common/notices';
import { tc } from '../../characterTexts';
import { change, commit, type CharacterView } from '../editing';
import LevelUpButton from '../LevelUpButton.vue';
import NumberField from '../NumberField.vue';
import SheetSection from '../SheetSection.vue';

const { hero } = defineProps<{ hero: CharacterView }>();

const words = computed(() => tc.value.editor.level);
const experience = computed(() => hero.full.experience);
const award = ref('');

async function addAward(): Promise<void> {
  const read = parseWholeNumber(award.value, tc.value.language, 1, MAX_COUNT);
  if (!read.ok) return void report(read);
  const points = (experience.value?.points ?? 0) + read.value;
  if ((await change(hero, { kind: 'experience', points })).ok) award.value = '';
}
</script>

<template>
  <SheetSection :title="words.progress">
    <template #actions>
      <AppChoice
        :model-value="experience !== undefined"
        :label="words.progress"
        hide-label
        small
        :options="[
          { value: false, label: words.byMilestones },
          { value: true, label: words.byExperience },
        ]"
        @update:model-value="change(hero, { kind: 'experience', points: $event ? 0 : undefined })"
      />
    </template>
    <template v-if="experience">
      <form @submit.prevent="addAward">
        <NumberField
          :label="tc.character.headings.experience"
          :value="experience.points"
          :max="MAX_COUNT"
          :commit="(points = 0) => commit(hero, { kind: 'experience', points })"
        />
        <label class="field">
          <span>{{ words.award }}</span>
          <input v-model="award" class="input" inputmode="numeric" />
        </label>
        <AppButton submit :icon="IconAdd" :why-not="award.trim() ? undefined : words.noAward">
          {{ words.addAward }}
        </AppButton>
      </form>
      <div v-if="experience.next" class="next">
        <progress :value="experience.points" :max="experience.next" :aria-label="words.progress" />
        <LevelUpButton v-if="experience.earned" :sheet="hero.full" />
        <span v-else class="soft small">{{ words.toGo(experience.next - experience.points) }}</span>
      </div>
    </template>
    <p v-else class="soft small">{{ words.milestonesAdvice }}</p>
  </SheetSection>
</template>

<style scoped>
form {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr)) auto;
  align-items: end;
  gap: 0.5rem;
}
.next {
  display: flex;
  align-items: center;
  gap: 0.7rem;
  margin-top: 0.5rem;
}
progress {
  flex: 1;
}
</style>
