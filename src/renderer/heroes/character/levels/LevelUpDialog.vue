<script setup lang="ts">
import { computedAsync } from '@vueuse/core';
import { computed, ref, shallowRef } from 'vue';
import type { Picks } from '#shared/heroes/character/model';
import { summaryOf } from '#shared/heroes/texts/character/terms';
import { warningText } from '#shared/heroes/texts/character/warnings';
import IconLevelUp from '~icons/lucide/chevrons-up';
import AppButton from '../../../common/AppButton.vue';
import AppDialog from '../../../common/AppDialog.vue';
import { announce } from '../../../common/notices';
import { send } from '../../../common/send';
import { playSound, type Tone } from '../../../common/sound';
import { tc } from '../../characterTexts';
import { widthFor } from '../browser/entries';
import ChoiceButton from '../choices/ChoiceButton.vue';
import ChoicePicker from '../choices/ChoicePicker.vue';
import { choiceTitle } from '../choices/questions';
import { close } from '../dialogs';
import type { CharacterView } from '../editing';
import SheetSection from '../SheetSection.vue';
import DifferenceList from './DifferenceList.vue';

const FANFARE: Tone[] = [392, 523, 659, 784].map((pitch, note) => ({
  pitch,
  length: note === 3 ? 0.35 : 0.12,
  delay: note * 0.1,
  wave: 'triangle',
}));

const { hero } = defineProps<{ hero: CharacterView }>();
const { id } = hero;

const words = computed(() => tc.value.editor.levelUp);
const picks = shallowRef<Picks>({});
const next = computedAsync(async () => {
  const preview = await send('heroes.previewLevelUp', { id, picks: picks.value });
  if (preview.ok) return preview.value;
  close();
  return undefined;
});

/** The key of the question whose options are open. */
const askedKey = ref<string>();
const asked = computed(() => next.value?.choices.find(({ key }) => key === askedKey.value));

function answer(key: string, picked: string[]): void {
  picks.value = { ...picks.value, [key]: picked };
}

async function confirm(level: number): Promise<void> {
  // Closed first, so that a held Enter takes one level.
  close();
  if (!(await send('heroes.levelUp', { id, picks: picks.value })).ok) return;
  playSound(FANFARE);
  announce(tc.value.character.level(level));
}
</script>

<template>
  <AppDialog
    v-if="asked"
    :title="choiceTitle(tc, asked)"
    :width="widthFor(tc, asked.options)"
    @close="askedKey = undefined"
  >
    <div class="column">
      <ChoicePicker :choice="asked" :sheet="hero.full" @answer="answer(asked.key, $event)" />
    </div>
    <template #actions>
      <AppButton look="primary" @click="askedKey = undefined">{{ tc.editor.done }}</AppButton>
    </template>
  </AppDialog>
  <AppDialog
    v-else-if="next"
    :title="words.title(tc.heroes.classes[hero.full.class], next.level)"
    :width="54"
    @close="close"
  >
    <DifferenceList :difference="next.difference">
      <SheetSection v-if="next.choices.length > 0" :title="words.questions">
        <div class="column">
          <p class="soft small">{{ words.advice }}</p>
          <ChoiceButton
            v-for="choice in next.choices"
            :key="choice.key"
            :choice="choice"
            :data-hint="
              choice.count === 1 && choice.picked[0] ? summaryOf(tc, choice.picked[0]) : undefined
            "
            @click="askedKey = choice.key"
          />
          <p v-for="(warning, row) in next.warnings" :key="row" class="warning small">
            {{ warningText(tc, warning) }}
          </p>
        </div>
      </SheetSection>
    </DifferenceList>
    <template #actions>
      <span class="die soft small">
        {{ words.hitDie(hero.full.hitDice.sides, next.hitDie, hero.full.hitDice.rolled) }}
      </span>
      <AppButton @click="close">{{ words.notNow }}</AppButton>
      <AppButton look="primary" :icon="IconLevelUp" autofocus @click="confirm(next.level)">
        {{ words.confirm(next.level) }}
      </AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.column {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.6rem;
}
.warning {
  color: var(--gold);
}
.die {
  flex: 1;
  align-self: center;
}
</style>
