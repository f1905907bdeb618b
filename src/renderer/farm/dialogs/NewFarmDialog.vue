<script setup lang="ts">
import { computed, shallowRef, useId } from 'vue';
import { STARTS, type Setup } from '#shared/farm/catalog';
import { RULE_SETS } from '#shared/farm/ruleSets';
import AppButton from '../../common/AppButton.vue';
import AppDialog from '../../common/AppDialog.vue';
import { useForm } from '../../common/forms';
import SeedField from '../../common/SeedField.vue';
import { send } from '../../common/send';
import { t } from '../../common/texts';
import BestScores from './BestScores.vue';
import PictureChoice from './PictureChoice.vue';

defineEmits<{ close: [] }>();

const f = computed(() => t.value.farm);
const form = useId();
const usual: Omit<Setup, 'seed'> = { rules: 'seasons', start: 'valley' };
const chosen = useForm('farm.new', usual);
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
  RULE_SETS[chosen.rules].starts.map((value) => ({
    value,
    picture: value,
    title: f.value.starts[value],
    text: f.value.newFarm.about[value],
    badge: f.value.newFarm.means(STARTS[value].money, STARTS[value].land),
  })),
);

// A new farm closes every dialog, so this one stays only if the farm was refused.
const begin = (): unknown => send('farm.new', { ...chosen, seed: seed.value });
</script>

<template>
  <AppDialog :title="f.newFarm.title" :width="48" @close="$emit('close')">
    <form :id="form" @submit.prevent="begin">
      <PictureChoice v-model="chosen.rules" :label="f.newFarm.rules" :options="ruleOptions" />
      <template v-if="chosen.rules === 'seasons'">
        <PictureChoice v-model="chosen.start" :label="f.newFarm.start" :options="startOptions" />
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
