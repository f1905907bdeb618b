<script setup lang="ts">
import { computed, type Component } from 'vue';
import ChoiceDialog from './choices/ChoiceDialog.vue';
import OriginDialog from './choices/OriginDialog.vue';
import { dialog, type Dialog } from './dialogs';
import type { CharacterView } from './editing';
import FigureDialog from './FigureDialog.vue';
import CatalogueDialog from './gear/CatalogueDialog.vue';
import ItemDialog from './gear/ItemDialog.vue';
import DifferenceDialog from './levels/DifferenceDialog.vue';
import LevelDialog from './levels/LevelDialog.vue';
import LevelUpDialog from './levels/LevelUpDialog.vue';
import ScoresDialog from './overview/ScoresDialog.vue';
import OwnFeatureDialog from './own/OwnFeatureDialog.vue';
import OwnItemDialog from './own/OwnItemDialog.vue';
import OwnSpellDialog from './own/OwnSpellDialog.vue';
import LearnDialog from './spells/LearnDialog.vue';
import PrepareDialog from './spells/PrepareDialog.vue';

defineProps<{ hero: CharacterView }>();

const DIALOGS: Record<Dialog['kind'], Component> = {
  origin: OriginDialog,
  scores: ScoresDialog,
  level: LevelDialog,
  levelUp: LevelUpDialog,
  difference: DifferenceDialog,
  prepare: PrepareDialog,
  learn: LearnDialog,
  catalogue: CatalogueDialog,
  item: ItemDialog,
  ownItem: OwnItemDialog,
  ownSpell: OwnSpellDialog,
  ownFeature: OwnFeatureDialog,
  choice: ChoiceDialog,
  figure: FigureDialog,
};

const shown = computed(() => {
  if (!dialog.value) return undefined;
  const { kind, ...details } = dialog.value;
  return { component: DIALOGS[kind], details };
});
</script>

<template>
  <component :is="shown.component" v-if="shown" :hero="hero" v-bind="shown.details" />
</template>
