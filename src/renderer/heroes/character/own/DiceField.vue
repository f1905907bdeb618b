<script setup lang="ts">
import { computed } from 'vue';
import { diceText } from '#shared/heroes/texts/character/measures';
import { orNone } from '../../../common/options';
import SelectField from '../../../common/SelectField.vue';
import { tc } from '../../characterTexts';

const { optional } = defineProps<{ label: string; optional?: boolean }>();
const dice = defineModel<string | undefined>({ required: true });

const USUAL = Array.from({ length: 20 }).flatMap((_, fewer) =>
  [4, 6, 8, 10, 12].map((sides) => `${fewer + 1}d${sides}`),
);

const options = computed(() => {
  // A file may hold rarer dice.
  const all = [...new Set([...USUAL, dice.value ?? []].flat())];
  const named = all.map((value) => ({ value, label: diceText(tc.value, value) }));
  return optional ? orNone(tc.value.character.none, named) : named;
});
</script>

<template>
  <SelectField v-model="dice" :label="label" :options="options" />
</template>
