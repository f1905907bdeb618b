<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { figureName, figureText } from '#shared/heroes/texts/character/figures';
import { namesOf } from '#shared/heroes/texts/character/terms';
import IconUndo from '~icons/lucide/undo-2';
import IconClose from '~icons/lucide/x';
import AppButton from '../../../common/AppButton.vue';
import { tc } from '../../characterTexts';
import { useHeroes } from '../../store';
import { open } from '../dialogs';
import { useLastDifference } from './lastDifference';

/** Says what the last edit brought and took, under the sheet. */
const store = useHeroes();
const difference = useLastDifference();

const words = computed(() => tc.value.editor.difference);
const summary = computed(() => {
  if (!difference.value) return '';
  const { lost, gained, figures } = difference.value;
  const moved = figures.map(({ id, term, from, to }) => {
    const values = [from, to].map((value) => figureText({ id, value }));
    return `${figureName(tc.value, id, term)} ${values.join(' → ')}`;
  });
  const lists = [
    lost.length > 0 && `${words.value.lost}: ${namesOf(tc.value, lost)}`,
    gained.length > 0 && `${words.value.gained}: ${namesOf(tc.value, gained)}`,
  ];
  return [...lists, ...moved].filter(Boolean).join(' · ');
});

const dismissed = ref(false);
watch(summary, () => (dismissed.value = false));
</script>

<template>
  <div role="status">
    <div v-if="summary && !dismissed" class="strip small">
      <p>{{ summary }}</p>
      <AppButton small @click="open({ kind: 'difference' })">{{ words.more }}</AppButton>
      <AppButton small :icon="IconUndo" @click="store.undo">{{ words.undo }}</AppButton>
      <AppButton
        look="quiet"
        small
        :icon="IconClose"
        :label="tc.common.actions.close"
        @click="dismissed = true"
      />
    </div>
  </div>
</template>

<style scoped>
.strip {
  display: flex;
  align-items: center;
  gap: 0.4rem;
  padding: 0.35rem 0.4rem 0.35rem 0.9rem;
  border-top: 1px solid var(--accent);
  background: var(--accent-soft);
}
p {
  display: -webkit-box;
  flex: 1;
  overflow: hidden;
  line-height: 1.25;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
</style>
