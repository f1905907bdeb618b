<script setup lang="ts">
import { computed } from 'vue';
import type { Choice } from '#shared/heroes/character/choices';
import { namesOf } from '#shared/heroes/texts/character/terms';
import IconChange from '~icons/lucide/chevron-right';
import { tc } from '../../characterTexts';
import { choiceTitle } from './questions';

/** A question with its answer. A `brief` one stands where the question is plain already. */
const { choice } = defineProps<{ choice: Choice; brief?: boolean }>();

const missing = computed(() => choice.count - choice.picked.length);
</script>

<template>
  <button type="button" class="choice" :class="{ open: missing > 0 }">
    <span class="topic soft" :class="{ 'visually-hidden': brief }">
      {{ choiceTitle(tc, choice) }}
    </span>
    <span class="answer">
      {{ namesOf(tc, choice.picked) }}
      <b v-if="missing > 0">{{ tc.editor.choices.missing(missing) }}</b>
    </span>
    <IconChange class="soft" aria-hidden="true" />
  </button>
</template>

<style scoped>
.choice {
  position: relative;
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0 0.6em;
  padding: 0.3em 1.7em 0.3em 0.6em;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
  text-align: left;
}
.choice:hover {
  border-color: var(--accent);
  background: var(--accent-soft);
}
.open {
  border: 1px dashed var(--gold);
}
.topic {
  font-size: 0.9em;
}
.answer {
  font-weight: 500;
}
b {
  color: var(--gold);
}
svg {
  position: absolute;
  top: calc(50% - 0.6em);
  right: 0.3em;
}
</style>
