<script setup lang="ts">
import { computed } from 'vue';
import type { SpellLine } from '#shared/heroes/character/sheet';
import { spellFigures } from '#shared/heroes/texts/character/spells';
import { nameOf } from '#shared/heroes/texts/character/terms';
import IconKnown from '~icons/lucide/sparkle';
import { tc } from '../../characterTexts';
import { change, type CharacterView } from '../editing';

const { hero, line } = defineProps<{ hero: CharacterView; line: SpellLine; shown: boolean }>();
const emit = defineEmits<{ show: [] }>();

const name = computed(() => nameOf(tc.value, line.term));
const marks = computed(() =>
  (['concentration', 'ritual'] as const)
    .filter((mark) => (line.row ?? line.own)?.[mark])
    .map((mark) => tc.value.character.spell[mark]),
);

function togglePrepared(): void {
  void change(hero, { kind: 'prepare', id: line.term.id, prepared: line.status !== 'prepared' });
}
</script>

<template>
  <li :class="[line.status, { shown }]">
    <input
      v-if="line.status === 'prepared' || line.status === 'unprepared'"
      type="checkbox"
      :checked="line.status === 'prepared'"
      :aria-label="tc.editor.spells.prepared(name)"
      :data-hint="tc.character.spell.statuses[line.status]"
      @change="togglePrepared"
    />
    <IconKnown
      v-else
      role="img"
      :aria-label="tc.character.spell.statuses[line.status]"
      :data-hint="tc.character.spell.statuses[line.status]"
    />
    <button type="button" :aria-current="shown" @click="emit('show')" @focus="emit('show')">
      <span class="name">{{ name }}</span>
      <abbr v-for="mark in marks" :key="mark" :data-hint="mark">{{ mark[0] }}</abbr>
      <span class="effect soft">{{ spellFigures(tc, line) }}</span>
    </button>
  </li>
</template>

<style scoped>
li {
  display: flex;
  align-items: center;
  gap: 0.4em;
  padding-inline: 0.4em;
  border-radius: var(--radius);
}
li:hover {
  background: var(--surface-hover);
}
li.shown {
  background: var(--accent-soft);
  box-shadow: inset 0 0 0 1px var(--accent);
}
input,
svg {
  flex: none;
  width: 1.1em;
  height: 1.1em;
  margin: 0;
  accent-color: var(--accent);
  color: var(--accent);
}
button {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 0.35em;
  min-width: 0;
  min-height: max(24px, 1.8em);
  outline-offset: -2px;
  text-align: left;
}
.name {
  font-weight: 500;
  line-height: 1.15;
  overflow-wrap: anywhere;
}
.unprepared .name {
  color: var(--ink-soft);
  font-weight: 400;
}
abbr {
  flex: none;
  width: 1.5em;
  border: 1px solid var(--line-strong);
  border-radius: 50%;
  color: var(--ink-soft);
  font-size: 0.7em;
  line-height: calc(1.5em - 2px);
  text-align: center;
  text-transform: uppercase;
}
.effect {
  flex: 1;
  overflow: hidden;
  font-size: 0.84em;
  text-align: right;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
