<script setup lang="ts">
import { computedAsync } from '@vueuse/core';
import { computed } from 'vue';
import { request } from '../../../common/bridge';
import { tc } from '../../characterTexts';
import type { Entry } from '../browser/entries';
import OptionBrowser from '../browser/OptionBrowser.vue';
import EditDialog from '../EditDialog.vue';
import { change, type CharacterView } from '../editing';

const { hero } = defineProps<{ hero: CharacterView }>();
const { id } = hero;

const words = computed(() => tc.value.editor.spells);
const prepares = computed(() => hero.full.spellcasting?.prepares);
/** With those that were prepared against the rules, so that they can be let go. */
const strays = hero.full.spells.filter(({ status }) => status === 'prepared');
const offered = computedAsync(() => request('heroes.preparable', id));

const entries = computed(() => {
  if (!offered.value?.ok) return undefined;
  const options = offered.value.value;
  const statuses = new Map(hero.full.spells.map(({ term, status }) => [term.id, status]));
  const unlisted = strays.filter(({ term }) => !options.some((o) => o.term.id === term.id));
  return [...options, ...unlisted.map(({ term }) => ({ term }))].map((option): Entry => {
    const status = statuses.get(option.term.id);
    const fixed = status === 'bonus' ? words.value.alwaysReady : undefined;
    return { ...option, count: Number(status === 'prepared' || !!fixed), fixed };
  });
});
</script>

<template>
  <EditDialog v-if="entries" :title="words.prepareTitle" :width="56">
    <OptionBrowser
      :label="words.prepareTitle"
      :entries="entries"
      @pick="change(hero, { kind: 'prepare', id: $event.term.id, prepared: $event.count === 0 })"
    />
    <template #actions>
      <b v-if="prepares" :class="{ over: prepares.count > prepares.max.value }" role="status">
        {{ words.preparedCount(prepares.count, prepares.max.value) }}
      </b>
    </template>
  </EditDialog>
</template>

<style scoped>
.over {
  color: var(--bad);
}
</style>
