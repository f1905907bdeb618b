<script setup lang="ts">
import { computed } from 'vue';
import type { ChoiceWithOptions } from '#shared/heroes/character/choices';
import { nameOf } from '#shared/heroes/texts/character/terms';
import IconRemove from '~icons/lucide/x';
import AppButton from '../../../common/AppButton.vue';
import { tc } from '../../characterTexts';
import OptionBrowser from '../browser/OptionBrowser.vue';
import { afterClick, choiceTitle } from './questions';

/** The one control that asks every choice. */
const { choice } = defineProps<{ choice: ChoiceWithOptions }>();
const emit = defineEmits<{ answer: [picks: string[]] }>();

const words = computed(() => tc.value.editor.choices);
const picks = computed<string[]>(() => choice.picked.map(({ id }) => id));
const entries = computed(() =>
  choice.options.map((option) => ({
    ...option,
    count: picks.value.filter((id) => id === option.term.id).length,
  })),
);
</script>

<template>
  <div class="picked">
    <span class="soft" role="status">{{ words.picked(picks.length, choice.count) }}</span>
    <AppButton
      v-for="(term, place) in choice.picked"
      :key="place"
      small
      :label="words.remove(nameOf(tc, term))"
      @click="emit('answer', picks.toSpliced(place, 1))"
    >
      {{ nameOf(tc, term) }} <IconRemove aria-hidden="true" />
    </AppButton>
  </div>
  <OptionBrowser
    :label="choiceTitle(tc, choice)"
    :entries="entries"
    highest-first
    :repeats="choice.repeats"
    @pick="emit('answer', afterClick(choice, $event.term.id))"
  />
</template>

<style scoped>
.picked {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.3rem;
  min-height: 1.85rem;
}
</style>
