<script setup lang="ts">
import { computed } from 'vue';
import type { ChoiceWithOptions } from '#shared/heroes/character/choices';
import type { FullSheet } from '#shared/heroes/character/sheet';
import type { Term } from '#shared/heroes/character/terms';
import { figureText } from '#shared/heroes/texts/character/figures';
import { nameOf } from '#shared/heroes/texts/character/terms';
import IconRemove from '~icons/lucide/x';
import AppButton from '../../../common/AppButton.vue';
import { tc } from '../../characterTexts';
import OptionBrowser from '../browser/OptionBrowser.vue';
import { afterClick, choiceTitle } from './questions';

/** The one control that asks every choice. */
const { choice, sheet } = defineProps<{ choice: ChoiceWithOptions; sheet: FullSheet }>();
const emit = defineEmits<{ answer: [picks: string[]] }>();

const words = computed(() => tc.value.editor.choices);
const picks = computed<string[]>(() => choice.picked.map(({ id }) => id));

/** A score or a skill is chosen with an eye on where it stands. */
function standingOf(term: Term): string | undefined {
  if (term.kind === 'ability') return figureText(sheet.abilities[term.id].score);
  const skill = sheet.skills.find(({ id }) => id === term.id);
  return skill && figureText(skill.bonus);
}

/** What the hero has from elsewhere is not worth offering. */
const entries = computed(() =>
  choice.options
    .filter(({ term, objection }) => objection?.kind !== 'held' || picks.value.includes(term.id))
    .map((option) => ({
      ...option,
      aside: standingOf(option.term),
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
    :adds="choice.repeats"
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
