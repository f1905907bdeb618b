<script setup lang="ts">
import { ref, useTemplateRef } from 'vue';
import { ABILITIES, type Ability } from '#shared/heroes/abilities';
import type { SelectedHero } from '#shared/heroes/views';
import IconGrip from '~icons/lucide/grip-vertical';
import { t } from '../../common/texts';
import { useHeroes } from '../store';
import ThrowRow from './ThrowRow.vue';

/** The six throws, and the three ways to swap them: a drag, two clicks, or an arrow key. */
const { hero } = defineProps<{ hero: SelectedHero }>();
const store = useHeroes();
const list = useTemplateRef('list');

const held = ref<Ability>();
const target = ref<Ability>();

function letGo(): void {
  held.value = target.value = undefined;
}

function placeOn(ability: Ability): void {
  if (held.value) void store.swap(hero.id, held.value, ability);
  letGo();
}

function press(ability: Ability): void {
  if (held.value) placeOn(ability);
  else held.value = ability;
}

function nudge(ability: Ability, step: number): void {
  const neighbour = ABILITIES[ABILITIES.indexOf(ability) + step];
  if (!neighbour) return;
  letGo();
  void store.swap(hero.id, ability, neighbour);
  list.value?.querySelector<HTMLElement>(`[data-ability=${neighbour}] .score`)?.focus();
}
</script>

<template>
  <ul ref="list" class="throws" @keydown.esc="letGo">
    <ThrowRow
      v-for="ability in ABILITIES"
      :key="ability"
      :hero="hero"
      :ability="ability"
      :class="{ lifted: held === ability || target === ability }"
      draggable="true"
      @dragstart="held = ability"
      @dragover.prevent="target = held && ability"
      @drop.prevent="placeOn(ability)"
      @dragend="letGo"
    >
      <button
        type="button"
        class="score"
        :aria-label="
          t.heroes.table.score(t.heroes.abilities[ability], hero.sheet.abilities[ability].base)
        "
        :aria-pressed="held === ability"
        :aria-description="t.heroes.table.swapHint"
        :data-hint="t.heroes.table.swapHint"
        @click="press(ability)"
        @keydown.up.prevent="nudge(ability, -1)"
        @keydown.down.prevent="nudge(ability, 1)"
      >
        <IconGrip aria-hidden="true" />
        {{ hero.sheet.abilities[ability].base }}
      </button>
    </ThrowRow>
  </ul>
</template>

<style scoped>
.throws {
  display: flex;
  flex: 1 0 75cqw;
  flex-direction: column;
  min-height: 0;
}
.throws > * {
  flex: 1 0 0;
  min-height: 0;
}
.throws .lifted {
  border-color: var(--accent);
  background: var(--accent-soft);
}
.score {
  display: flex;
  align-items: center;
  justify-content: space-between;
  width: 2.05em;
  padding: 0.1em 0.25em 0.1em 0.05em;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius);
  background: var(--surface);
  font: 700 7cqw/1.2 var(--font-heading);
  cursor: inherit;
}
.score svg {
  color: var(--ink-soft);
  font-size: 0.48em;
}
.score[aria-pressed='true'] {
  background: var(--accent);
  color: var(--on-accent);
}
</style>
