<script setup lang="ts">
import { computed } from 'vue';
import { ITEMS, type ItemId } from '#shared/heroes/srd/equipment/index';
import { loadText } from '#shared/heroes/texts/character/sheet';
import { tc } from '../../characterTexts';
import type { Entry } from '../browser/entries';
import OptionBrowser from '../browser/OptionBrowser.vue';
import EditDialog from '../EditDialog.vue';
import { change, type CharacterView } from '../editing';
import ItemCount from './ItemCount.vue';

const { hero } = defineProps<{ hero: CharacterView }>();

const words = computed(() => tc.value.editor.gear);
const entries = computed(() => {
  const held = new Map(hero.full.items.map(({ term, count }) => [term.id, count]));
  return (Object.keys(ITEMS) as ItemId[]).map((id): Entry => ({
    term: { kind: 'item', id },
    count: held.get(id) ?? 0,
  }));
});

function add({ term: { id }, count }: Entry): void {
  void change(hero, { kind: 'item', id, count: count + (ITEMS[id as ItemId].bundle ?? 1) });
}
</script>

<template>
  <EditDialog :title="words.catalogue" :width="56">
    <OptionBrowser v-slot="{ entry }" :label="words.catalogue" :entries="entries" adds @pick="add">
      <div v-if="entry.count > 0" class="held">
        {{ words.held }} <ItemCount :hero="hero" :term="entry.term" :count="entry.count" />
      </div>
    </OptionBrowser>
    <template #actions>
      <span class="soft small">
        {{ words.catalogueAdvice }} {{ tc.character.headings.weight }}:
        {{ loadText(tc, hero.full) }}
      </span>
    </template>
  </EditDialog>
</template>

<style scoped>
.held {
  display: flex;
  align-items: center;
  gap: 0.5em;
  margin-top: auto;
}
</style>
