<script setup lang="ts">
import { computed } from 'vue';
import type { SelectedHero } from '#shared/heroes/views';
import IconDice from '~icons/lucide/dices';
import IconCharacter from '~icons/lucide/feather';
import AppTabs from '../common/AppTabs.vue';
import { t } from '../common/texts';
import CompleteButton from './character/CompleteButton.vue';
import CharacterForm from './CharacterForm.vue';
import DiceTable from './dice/DiceTable.vue';
import LookButton from './figure/LookButton.vue';
import CharacterSheet from './sheet/CharacterSheet.vue';
import { useHeroes } from './store';

/** The selected hero: what can be changed on the left, and the sheet that follows on the right. */
defineProps<{ hero: SelectedHero }>();
const store = useHeroes();

const tabs = computed(() => [
  { id: 'dice' as const, label: t.value.heroes.tabs.dice, icon: IconDice },
  { id: 'character' as const, label: t.value.heroes.tabs.character, icon: IconCharacter },
]);
</script>

<template>
  <div class="desk">
    <AppTabs v-model="store.tab" class="card" :label="t.heroes.tabs.label" :tabs="tabs">
      <template #dice><DiceTable :key="hero.id" :hero="hero" /></template>
      <template #character><CharacterForm :key="hero.id" :hero="hero" /></template>
    </AppTabs>
    <section class="paper selectable" tabindex="0" :aria-label="t.heroes.sheet.title">
      <CharacterSheet :sheet="hero.sheet" :t="t"
        ><template #portrait><LookButton :appearance="hero.sheet.appearance" /></template
      ></CharacterSheet>
    </section>
    <CompleteButton :id="hero.id" />
  </div>
</template>

<style scoped>
.desk {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(23.5rem, 5fr) minmax(0, 6fr);
  gap: 0.5rem var(--gap);
}
.desk > .card {
  grid-row: span 2;
}
.paper {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  overflow-y: auto;
  padding: 1.2em;
  border: 1px solid var(--line);
  border-radius: 0.25rem;
  /* Paper is paper in the dark too, only less bright. */
  background: light-dark(#fff, #e9e3d6);
  box-shadow: 0 0.2rem 0.8rem light-dark(#3c2a0a22, #0008);
  font-size: max(11px, 0.74rem);
}
</style>
