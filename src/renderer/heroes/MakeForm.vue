<script setup lang="ts">
import { computed } from 'vue';
import { MAX_LEVEL } from '#shared/heroes/character/limits';
import { CLASS_IDS } from '#shared/heroes/classes';
import { RACE_IDS } from '#shared/heroes/races';
import IconMake from '~icons/lucide/sparkles';
import AppButton from '../common/AppButton.vue';
import { named, numbers, orNone } from '../common/options';
import SelectField from '../common/SelectField.vue';
import { t } from '../common/texts';
import { useHeroes } from './store';

/** Orders a complete character, or a party of them, by the method and the seed above it. */
const store = useHeroes();

const words = computed(() => t.value.heroes.make);
const levels = computed(() =>
  numbers({ min: 1, max: MAX_LEVEL }).map(({ value }) => ({
    value,
    label: words.value.atLevel(value),
  })),
);
</script>

<template>
  <div class="make" role="group" :aria-label="words.title">
    <div class="row">
      <h2>{{ words.title }}</h2>
      <SelectField
        v-model="store.order.level"
        class="level"
        :label="words.level"
        hide-label
        :options="levels"
      />
    </div>
    <div v-if="store.mode !== 'party'" class="row">
      <SelectField
        v-model="store.order.race"
        :label="words.race"
        hide-label
        :options="orNone(words.anyRace, named(RACE_IDS, t.heroes.races))"
      />
      <SelectField
        v-model="store.order.class"
        :label="words.class"
        hide-label
        :options="orNone(words.anyClass, named(CLASS_IDS, t.heroes.classes))"
      />
    </div>
    <AppButton :icon="IconMake" :hint="words.hint" data-repeats @click="store.make">
      {{ store.mode === 'party' ? words.party : words.hero }}
    </AppButton>
  </div>
</template>

<style scoped>
.make {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.3rem;
  margin: 0.2rem -0.7rem -0.7rem;
  padding: 0.45rem 0.45rem 0.5rem;
  border-top: 1px solid var(--line);
  border-radius: 0 0 var(--radius-large) var(--radius-large);
  background: var(--accent-soft);
}
.row {
  --control-height: 1.85rem;
  display: flex;
  align-items: center;
  gap: 0.3rem;
  font-size: var(--text-small);
}
.row > * {
  flex: auto;
}
.row > .field {
  flex: 10 0 0;
}
.row > .field + .field {
  flex-grow: 11;
}
.row :deep(select) {
  padding-inline: 0.3em 1.2em;
}
.row :deep(svg) {
  right: 0.1em;
}
.row > .level {
  flex: none;
}
h2 {
  font-size: 1.15rem;
}
.make > button {
  border-color: var(--accent);
  color: var(--accent);
  font-weight: 600;
}
</style>
