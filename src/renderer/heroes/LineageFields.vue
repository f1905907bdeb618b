<script setup lang="ts">
import { CLASS_IDS } from '#shared/heroes/classes';
import { RACE_IDS } from '#shared/heroes/races';
import type { SelectedHero } from '#shared/heroes/views';
import { named } from '../common/options';
import SelectField from '../common/SelectField.vue';
import { send } from '../common/send';
import { t } from '../common/texts';
import { optionsFor } from './lineageOptions';

defineProps<{ hero: SelectedHero }>();
</script>

<template>
  <SelectField
    :model-value="hero.sheet.race"
    :label="t.heroes.sheet.race"
    :options="optionsFor(hero, named(RACE_IDS, t.heroes.races))"
    @update:model-value="send('heroes.edit', { id: hero.id, race: $event ?? null })"
  />
  <SelectField
    :model-value="hero.sheet.class"
    :label="t.heroes.sheet.class"
    :options="optionsFor(hero, named(CLASS_IDS, t.heroes.classes))"
    @update:model-value="send('heroes.edit', { id: hero.id, class: $event ?? null })"
  />
</template>
