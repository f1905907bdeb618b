<script setup lang="ts">
import { computed } from 'vue';
import { nameOf } from '#shared/heroes/texts/character/terms';
import IconAdd from '~icons/lucide/plus';
import AppButton from '../../../common/AppButton.vue';
import { tc } from '../../characterTexts';
import type { CharacterView } from '../editing';
import { addOwn } from '../own/ownEntries';
import SheetSection from '../SheetSection.vue';
import FeatureCard from './FeatureCard.vue';

const { hero } = defineProps<{ hero: CharacterView }>();

const bySource = computed(() =>
  Map.groupBy(
    hero.full.features.filter(({ own }) => !own),
    ({ source }) => (source ? nameOf(tc.value, source) : tc.value.character.headings.features),
  ),
);
const own = computed(() => hero.full.features.filter((feature) => feature.own));
</script>

<template>
  <div class="features">
    <SheetSection v-for="[source, features] in bySource" :key="source" :title="source">
      <ul>
        <FeatureCard v-for="line in features" :key="line.term.id" :hero="hero" :feature="line" />
      </ul>
    </SheetSection>
    <SheetSection :title="tc.editor.own.features">
      <template #actions>
        <AppButton small :icon="IconAdd" @click="addOwn(hero, 'feature')">
          {{ tc.editor.own.add.feature }}
        </AppButton>
      </template>
      <ul v-if="own.length > 0">
        <FeatureCard v-for="line in own" :key="line.term.id" :hero="hero" :feature="line" />
      </ul>
      <p v-else class="soft">{{ tc.editor.own.featuresAdvice }}</p>
    </SheetSection>
  </div>
</template>

<style scoped>
.features {
  display: flex;
  flex-direction: column;
  gap: 0.6em;
}
ul {
  columns: 21em;
  column-gap: 0.6em;
}
</style>
