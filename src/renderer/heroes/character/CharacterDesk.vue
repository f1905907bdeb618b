<script setup lang="ts">
import { computed } from 'vue';
import IconGear from '~icons/lucide/backpack';
import IconPerson from '~icons/lucide/drama';
import IconChoices from '~icons/lucide/route';
import IconOverview from '~icons/lucide/scroll-text';
import IconFeatures from '~icons/lucide/star';
import IconLeave from '~icons/lucide/user-round-minus';
import IconJoin from '~icons/lucide/user-round-plus';
import IconSpells from '~icons/lucide/wand-sparkles';
import AppButton from '../../common/AppButton.vue';
import AppTabs from '../../common/AppTabs.vue';
import { send } from '../../common/send';
import { tc } from '../characterTexts';
import { hueOf } from '../emblems';
import { useHeroes } from '../store';
import CharacterHead from './CharacterHead.vue';
import ChoicesPage from './choices/ChoicesPage.vue';
import type { CharacterView } from './editing';
import FeaturesPage from './features/FeaturesPage.vue';
import GearPage from './gear/GearPage.vue';
import ChangeStrip from './levels/ChangeStrip.vue';
import LevelUpButton from './LevelUpButton.vue';
import OverviewPage from './overview/OverviewPage.vue';
import PersonPage from './person/PersonPage.vue';
import SpellsPage from './spells/SpellsPage.vue';

/** A complete character's sheet, which is also its editor. */
const { hero } = defineProps<{ hero: CharacterView }>();
const store = useHeroes();

const PAGES = [
  { id: 'overview', icon: IconOverview },
  { id: 'features', icon: IconFeatures },
  { id: 'spells', icon: IconSpells },
  { id: 'gear', icon: IconGear },
  { id: 'person', icon: IconPerson },
  { id: 'choices', icon: IconChoices },
] as const;

const unsettled = computed(() => {
  const { openChoices, warnings, unprepared } = hero.full;
  return openChoices.length + warnings.length + Math.sign(unprepared);
});
const tabs = computed(() =>
  PAGES.map(({ id, icon }) => ({
    id,
    icon,
    label: tc.value.editor.pages[id],
    badge: id === 'choices' ? unsettled.value : undefined,
  })),
);
</script>

<template>
  <section
    class="desk card hued"
    :style="{ '--hue': hueOf(hero.full.class) }"
    :aria-label="tc.heroes.sheet.title"
  >
    <CharacterHead :sheet="hero.full"
      ><LevelUpButton :sheet="hero.full" />
      <AppButton
        look="quiet"
        :icon="hero.inParty ? IconLeave : IconJoin"
        :label="hero.inParty ? tc.heroes.form.leave : tc.heroes.form.join"
        @click="send('heroes.enlist', { id: hero.id, party: hero.inParty ? undefined : 'locked' })"
    /></CharacterHead>
    <AppTabs v-model="store.page" :label="tc.editor.pages.label" :tabs="tabs">
      <template #overview><OverviewPage :key="hero.id" class="page" :hero="hero" /></template>
      <template #features><FeaturesPage :key="hero.id" class="page" :hero="hero" /></template>
      <template #spells><SpellsPage :key="hero.id" class="page" :hero="hero" /></template>
      <template #gear><GearPage :key="hero.id" class="page" :hero="hero" /></template>
      <template #person><PersonPage :key="hero.id" class="page" :hero="hero" /></template>
      <template #choices><ChoicesPage :key="hero.id" class="page" :hero="hero" /></template>
    </AppTabs>
    <ChangeStrip />
  </section>
</template>

<style scoped>
.desk {
  container-type: inline-size;
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  overflow: hidden;
}
.page {
  min-height: 100%;
  padding: 0.8em 1em;
  font-size: clamp(0.93rem, 1.45cqw, 1.15rem);
}
</style>
