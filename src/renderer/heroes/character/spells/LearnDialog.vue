<script setup lang="ts">
import { computed } from 'vue';
import { SPELL_IDS } from '#shared/heroes/srd/spells/index';
import { tc } from '../../characterTexts';
import type { Entry } from '../browser/entries';
import OptionBrowser from '../browser/OptionBrowser.vue';
import EditDialog from '../EditDialog.vue';
import { change, type CharacterView } from '../editing';

const { hero } = defineProps<{ hero: CharacterView }>();

const words = computed(() => tc.value.editor.spells);
const entries = computed(() => {
  const held = new Map(hero.full.spells.map((line) => [line.term.id, line]));
  return SPELL_IDS.map((id): Entry => {
    const line = held.get(id);
    const fixed = line && !line.learned ? words.value.held : undefined;
    return { term: { kind: 'spell', id }, count: line ? 1 : 0, fixed };
  });
});
</script>

<template>
  <EditDialog :title="words.learnTitle" :width="56">
    <OptionBrowser
      :label="words.learnTitle"
      :entries="entries"
      @pick="change(hero, { kind: 'learn', id: $event.term.id, learned: $event.count === 0 })"
    />
    <template #actions>
      <span class="soft small">{{ words.learnHint }}</span>
    </template>
  </EditDialog>
</template>
