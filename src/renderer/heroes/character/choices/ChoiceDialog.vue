<script setup lang="ts">
import { computedAsync } from '@vueuse/core';
import { nameOf } from '#shared/heroes/texts/character/terms';
import { request } from '../../../common/bridge';
import { tc } from '../../characterTexts';
import { widthFor } from '../browser/entries';
import EditDialog from '../EditDialog.vue';
import { change, type CharacterView } from '../editing';
import ChoicePicker from './ChoicePicker.vue';
import { choiceTitle } from './questions';

const props = defineProps<{ hero: CharacterView; level: number; choiceKey: string }>();

const asked = computedAsync(() =>
  request('heroes.options', { id: props.hero.id, level: props.level, key: props.choiceKey }),
);
</script>

<template>
  <EditDialog
    v-if="asked?.ok"
    :title="choiceTitle(tc, asked.value)"
    :width="widthFor(tc, asked.value.options)"
  >
    <ChoicePicker
      :choice="asked.value"
      :sheet="hero.full"
      @answer="change(hero, { kind: 'pick', level, key: choiceKey, picks: $event })"
    />
    <template #actions>
      <span class="soft"
        >{{ nameOf(tc, asked.value.source) }} · {{ tc.character.level(level) }}</span
      >
    </template>
  </EditDialog>
</template>
