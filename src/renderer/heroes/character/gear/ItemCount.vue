<script setup lang="ts">
import type { Term } from '#shared/heroes/character/terms';
import { nameOf } from '#shared/heroes/texts/character/terms';
import IconLess from '~icons/lucide/minus';
import IconMore from '~icons/lucide/plus';
import IconRemove from '~icons/lucide/trash-2';
import AppButton from '../../../common/AppButton.vue';
import { tc } from '../../characterTexts';
import { change, type CharacterView } from '../editing';

const { hero, term } = defineProps<{ hero: CharacterView; term: Term; count: number }>();

function set(count: number): void {
  void change(hero, { kind: 'item', id: term.id, count });
}
</script>

<template>
  <span class="count">
    <!-- A run of clicks stops at one: the last piece takes a click of its own. -->
    <AppButton
      look="quiet"
      small
      :icon="count > 1 ? IconLess : IconRemove"
      :label="tc.editor.gear[count > 1 ? 'less' : 'remove'](nameOf(tc, term))"
      :data-repeats="count > 1 || undefined"
      @click="set(count - 1)"
    />
    <b>{{ tc.format.number(count) }}</b>
    <AppButton
      look="quiet"
      small
      :icon="IconMore"
      :label="tc.editor.gear.more(nameOf(tc, term))"
      data-repeats
      @click="set(count + 1)"
    />
  </span>
</template>

<style scoped>
.count {
  display: flex;
  align-items: center;
  color: var(--ink-soft);
}
b {
  min-width: 1.5em;
  color: var(--ink);
  font-weight: 600;
  text-align: center;
  white-space: nowrap;
}
</style>
