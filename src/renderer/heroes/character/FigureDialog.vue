<script setup lang="ts">
import { computed } from 'vue';
import { MAX_FIGURE } from '#shared/heroes/character/limits';
import type { Test } from '#shared/heroes/character/sheet';
import type { Term } from '#shared/heroes/character/terms';
import { figureName, figureText } from '#shared/heroes/texts/character/figures';
import { nameOf } from '#shared/heroes/texts/character/terms';
import { signed } from '#shared/heroes/texts/phrases';
import { sum } from '#shared/lists';
import IconBack from '~icons/lucide/rotate-ccw';
import AppButton from '../../common/AppButton.vue';
import { tc } from '../characterTexts';
import { useHeroes } from '../store';
import { close, open } from './dialogs';
import EditDialog from './EditDialog.vue';
import { change, commit, type CharacterView } from './editing';
import NumberField from './NumberField.vue';

const props = defineProps<{ hero: CharacterView; figure: () => Test; owner?: Term }>();
const store = useHeroes();

const words = computed(() => tc.value.editor.figure);
const shown = computed(() => props.figure());
const byRules = computed(() =>
  figureText({ id: shown.value.id, value: sum(shown.value.parts.map(({ value }) => value)) }),
);

function showGear(): void {
  store.page = 'gear';
  close();
}

/** Where the figure is changed within the rules. */
const source = computed(() => {
  const { scores, origin, level, pages } = tc.value.editor;
  const sources: Record<string, { label: string; show: () => void } | undefined> = {
    score: { label: scores.title, show: () => open({ kind: 'scores' }) },
    skill: { label: origin.skills, show: () => open({ kind: 'origin' }) },
    hitPoints: { label: level.hitPoints, show: () => open({ kind: 'level' }) },
    armorClass: { label: pages.gear, show: showGear },
  };
  return sources[shown.value.id.replace(/\..*/, '')];
});
</script>

<template>
  <EditDialog :title="figureName(tc, shown.id, owner)" :width="27">
    <table class="figures">
      <tbody>
        <tr v-for="({ from, value }, row) in shown.parts" :key="row">
          <th scope="row">{{ nameOf(tc, from) }}</th>
          <td>{{ row === 0 ? tc.format.number(value) : signed(value) }}</td>
        </tr>
        <tr class="total">
          <th scope="row">{{ words.byRules }}</th>
          <td>
            <s v-if="shown.overridden">{{ byRules }}</s>
            <template v-else>{{ byRules }}</template>
          </td>
        </tr>
      </tbody>
    </table>
    <p v-if="shown.disadvantage" class="soft">
      {{ tc.character.disadvantage(nameOf(tc, shown.disadvantage)) }}
    </p>
    <div class="override">
      <NumberField
        :label="words.override"
        :placeholder="byRules"
        :value="shown.overridden && shown.value"
        :min="-MAX_FIGURE"
        :max="MAX_FIGURE"
        :commit="(value) => commit(hero, { kind: 'override', figure: shown.id, value })"
        autofocus
        @enter="close"
      />
      <AppButton
        v-if="shown.overridden"
        :icon="IconBack"
        @click="change(hero, { kind: 'override', figure: shown.id })"
      >
        {{ words.restore }}
      </AppButton>
    </div>
    <p class="soft small">{{ words.advice }}</p>
    <template #actions>
      <AppButton v-if="source" @click="source.show">{{ source.label }}…</AppButton>
    </template>
  </EditDialog>
</template>

<style scoped>
.total > * {
  border-bottom: 0;
  color: var(--accent);
  font: 700 1.5rem var(--font-heading);
}
.override {
  display: grid;
  grid-template-columns: 9rem auto;
  align-items: end;
  justify-content: space-between;
}
</style>
