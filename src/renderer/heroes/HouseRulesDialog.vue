<script setup lang="ts">
import { computedAsync } from '@vueuse/core';
import { computed, ref } from 'vue';
import { ABILITIES } from '#shared/heroes/abilities';
import type { HouseRules } from '#shared/heroes/hero';
import { SCORE_RANGE, TOTAL_RANGE } from '#shared/heroes/limits';
import { localDice } from '#shared/heroes/texts/phrases';
import { explain } from '#shared/texts/index';
import AppButton from '../common/AppButton.vue';
import AppDialog from '../common/AppDialog.vue';
import { request } from '../common/bridge';
import { numbers, orNone } from '../common/options';
import SelectField from '../common/SelectField.vue';
import { send } from '../common/send';
import { t } from '../common/texts';
import { useHeroes } from './store';

const USUAL_HIGH_SCORE = 15;

const emit = defineEmits<{ close: [] }>();
const store = useHeroes();
const words = computed(() => t.value.heroes.houseRules);

const { houseRules } = store.view;
const minTotal = ref(houseRules.minTotal);
const maxTotal = ref(houseRules.maxTotal);
const count = ref(houseRules.atLeast?.count);
const score = ref(houseRules.atLeast?.score ?? USUAL_HIGH_SCORE);

const totals = computed(() => orNone(words.value.any, numbers(TOTAL_RANGE)));
const counts = computed(() => orNone(words.value.any, numbers({ min: 1, max: ABILITIES.length })));
const rules = computed<HouseRules>(() => ({
  minTotal: minTotal.value,
  maxTotal: maxTotal.value,
  atLeast: count.value ? { count: count.value, score: score.value } : undefined,
}));

const chance = computedAsync(() =>
  request('heroes.passChance', { method: store.seededMethod, rules: rules.value }),
);
const whyNot = computed(() =>
  chance.value?.ok === false ? explain(t.value, chance.value.refusal) : undefined,
);

function clear(): void {
  minTotal.value = maxTotal.value = count.value = undefined;
}

async function apply(): Promise<void> {
  const applied = await send('heroes.setHouseRules', {
    method: store.seededMethod,
    rules: rules.value,
  });
  if (applied.ok) emit('close');
}
</script>

<template>
  <AppDialog :title="words.title" :width="31" @close="emit('close')">
    <div class="verdict" :class="{ refused: whyNot }" role="status">
      <template v-if="chance?.ok">
        <strong>{{ words.chance(chance.value) }}</strong>
        {{ localDice(t, words.pass(store.seededMethod)) }}
      </template>
      <template v-else>{{ whyNot }}</template>
    </div>
    <p class="soft small">{{ words.intro }}</p>
    <div class="limits">
      <SelectField v-model="minTotal" :label="words.minTotal" :options="totals" />
      <SelectField v-model="maxTotal" :label="words.maxTotal" :options="totals" />
      <SelectField v-model="count" :label="words.count" :options="counts" />
      <SelectField v-model="score" :label="words.score" :options="numbers(SCORE_RANGE)" />
    </div>
    <template #actions>
      <AppButton @click="clear">{{ words.clear }}</AppButton>
      <AppButton look="primary" :why-not="whyNot" @click="apply">{{ words.apply }}</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.verdict {
  display: grid;
  place-content: center;
  min-height: 5.6rem;
  margin-bottom: 0.8rem;
  padding: 0.5rem 1rem;
  border-radius: var(--radius);
  background: var(--accent-soft);
  text-align: center;
}
.verdict strong {
  color: var(--accent);
  font: 700 2.4rem/1.1 var(--font-heading);
}
.refused {
  background: color-mix(in srgb, var(--bad) 10%, var(--surface));
  color: var(--bad);
}
.limits {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0.7rem;
  margin-top: 0.8rem;
}
</style>
