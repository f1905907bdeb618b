<script setup lang="ts">
import { computed } from 'vue';
import type { FeatureLine } from '#shared/heroes/character/sheet';
import { nameOf } from '#shared/heroes/texts/character/terms';
import IconAdd from '~icons/lucide/plus';
import AppButton from '../../../common/AppButton.vue';
import { tc } from '../../characterTexts';
import type { CharacterView } from '../editing';
import { addOwn } from '../own/ownEntries';
import SheetSection from '../SheetSection.vue';
import FeatureCard from './FeatureCard.vue';

const { hero } = defineProps<{ hero: CharacterView }>();

const SOURCES = ['own', 'class', 'subclass', 'race', 'background'];
const placeOf = ({ source }: FeatureLine): number => SOURCES.indexOf(source?.kind ?? 'own');

function headingOf({ source }: FeatureLine): string {
  if (!source) return tc.value.editor.own.features;
  return source.kind === 'background' ? tc.value.heroes.sheet.background : nameOf(tc.value, source);
}

const bySource = computed(() =>
  Map.groupBy(
    hero.full.features.toSorted((a, b) => placeOf(a) - placeOf(b)),
    headingOf,
  ),
);
</script>

<template>
  <div class="features">
    <SheetSection v-for="([heading, features], place) in bySource" :key="place" :title="heading">
      <template #actions>
        <AppButton
          v-if="place === 0"
          small
          :icon="IconAdd"
          :hint="tc.editor.own.featuresAdvice"
          @click="addOwn(hero, 'feature')"
        >
          {{ tc.editor.own.add.feature }}
        </AppButton>
      </template>
      <ul>
        <FeatureCard v-for="line in features" :key="line.term.id" :hero="hero" :feature="line" />
      </ul>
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
