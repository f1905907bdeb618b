<script setup lang="ts">
import { computed, shallowRef, useId } from 'vue';
import { entriesOf, STARTS, type Rules, type StartId } from '#shared/farm/catalog';
import AppButton from '../../common/AppButton.vue';
import AppDialog from '../../common/AppDialog.vue';
import SeedField from '../../common/SeedField.vue';
import { send } from '../../common/send';
import { t } from '../../common/texts';
import { useFarm } from '../store';
import BestScores from './BestScores.vue';
import PictureChoice from './PictureChoice.vue';

defineEmits<{ close: [] }>();

const farm = useFarm();
const f = computed(() => t.value.farm);
const form = useId();
const rules = shallowRef<Rules>('seasons');
const start = shallowRef<StartId>(farm.view.start);
const seed = shallowRef<string>();

const ruleOptions = computed(() =>
  (['seasons', 'classic'] as const).map((value) => ({
    value,
    picture: value === 'seasons' ? ('autumn' as const) : value,
    title: f.value.rules[value],
    text: f.value.newFarm.about[value],
    badge: value === 'seasons' ? f.value.newFarm.recommended : undefined,
  })),
);
const startOptions = computed(() =>
  entriesOf(STARTS).map(([value, { money, land }]) => ({
    value,
    picture: value,
    title: f.value.starts[value],
    text: f.value.newFarm.about[value],
    badge: f.value.newFarm.means(money, land),
  })),
);

// A new farm closes every dialog, so this one stays only if the farm was refused.
const begin = (): unknown =>
  send('farm.new', { rules: rules.value, start: start.value, seed: seed.value });
</script>

<template>
  <AppDialog :title="f.newFarm.title" :width="48" @close="$emit('close')">
    <form :id="form" @submit.prevent="begin">
      <PictureChoice v-model="rules" :label="f.newFarm.rules" :options="ruleOptions" />
      <template v-if="rules === 'seasons'">
        <PictureChoice v-model="start" :label="f.newFarm.start" :options="startOptions" />
        <SeedField v-model="seed" class="seed" />
        <BestScores :most="3" />
      </template>
    </form>
    <template #actions>
      <AppButton @click="$emit('close')">{{ t.common.actions.cancel }}</AppButton>
      <AppButton look="primary" submit :form="form" autofocus>{{ f.newFarm.begin }}</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
form {
  display: grid;
  gap: 0.7rem;
}
.seed {
  width: 14.6rem;
}
</style>
