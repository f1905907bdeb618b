<script setup lang="ts">
import { computed } from 'vue';
import type { ItemLine } from '#shared/heroes/character/sheet';
import { nameOf } from '#shared/heroes/texts/character/terms';
import IconOwn from '~icons/lucide/pencil';
import IconAdd from '~icons/lucide/plus';
import AppButton from '../../../common/AppButton.vue';
import AppMenu from '../../../common/AppMenu.vue';
import { tc } from '../../characterTexts';
import { open } from '../dialogs';
import type { CharacterView } from '../editing';
import { addOwn } from '../own/ownEntries';
import SheetSection from '../SheetSection.vue';
import CoinPurse from './CoinPurse.vue';
import ItemRow from './ItemRow.vue';
import LoadBar from './LoadBar.vue';
import WornPlaces from './WornPlaces.vue';

const { hero } = defineProps<{ hero: CharacterView }>();

const GROUPS = ['arms', 'carried', 'stowed'] as const;
const groupOf = ({ stowed, fits }: ItemLine): (typeof GROUPS)[number] =>
  stowed ? 'stowed' : fits ? 'arms' : 'carried';

const words = computed(() => tc.value.editor.gear);
const groups = computed(() => {
  const { compare } = new Intl.Collator(tc.value.language);
  const items = hero.full.items.toSorted((a, b) =>
    compare(nameOf(tc.value, a.term), nameOf(tc.value, b.term)),
  );
  return GROUPS.map((id) => ({ id, items: items.filter((item) => groupOf(item) === id) }));
});
const ownKinds = computed(() =>
  (['weapon', 'armor', 'item'] as const).map((kind) => ({
    label: tc.value.editor.own.add[kind],
    run: () => addOwn(hero, kind),
  })),
);
</script>

<template>
  <div class="gear">
    <div class="column">
      <div class="tools">
        <AppButton :icon="IconAdd" @click="open({ kind: 'catalogue' })">{{ words.add }}</AppButton>
        <AppMenu :items="ownKinds" :icon="IconOwn">{{ words.own }}</AppMenu>
      </div>
      <template v-for="{ id, items } in groups" :key="id">
        <SheetSection v-if="items.length > 0" :title="words.groups[id]">
          <ul>
            <ItemRow v-for="item in items" :key="item.term.id" :hero="hero" :item="item" />
          </ul>
        </SheetSection>
      </template>
    </div>
    <div class="column">
      <WornPlaces :hero="hero" />
      <CoinPurse :hero="hero" />
      <LoadBar :sheet="hero.full" />
    </div>
  </div>
</template>

<style scoped>
.gear {
  display: grid;
  grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
  gap: 1.3em;
}
.column {
  display: flex;
  flex-direction: column;
  gap: 0.8em;
}
.tools {
  display: flex;
  gap: 0.4em;
}
</style>
