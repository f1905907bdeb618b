<script setup lang="ts">
import { CLASS_IDS } from '#shared/heroes/classes';
import { RACE_IDS } from '#shared/heroes/races';
import type { SelectedHero } from '#shared/heroes/views';
import { named, orNone } from '../common/options';
import SelectField from '../common/SelectField.vue';
import { send } from '../common/send';
import { t } from '../common/texts';

defineProps<{ hero: SelectedHero }>();
</script>

<template>
  <SelectField
    :model-value="hero.sheet.race"
    :label="t.heroes.sheet.race"
    :options="orNone(t.heroes.form.none, named(RACE_IDS, t.heroes.races))"
    @update:model-value="send('heroes.edit', { id: hero.id, race: $event ?? null })"
  />
  <SelectField
    :model-value="hero.sheet.class"
    :label="t.heroes.sheet.class"
    :options="orNone(t.heroes.form.none, named(CLASS_IDS, t.heroes.classes))"
    @update:model-value="send('heroes.edit', { id: hero.id, class: $event ?? null })"
  />
</template>
