<script setup lang="ts">
import { computed, shallowRef, useId } from 'vue';
import { STARTS, type Rules, type Setup, type StartId } from '#shared/farm/catalog';
import { RULE_SETS } from '#shared/farm/ruleSets';
import type { PictureId } from '../../art/farm/pictures';
import AppButton from '../../common/AppButton.vue';
import AppDialog from '../../common/AppDialog.vue';
import { useForm } from '../../common/forms';
import SeedField from '../../common/SeedField.vue';
import { send } from '../../common/send';
import { t } from '../../common/texts';
import { useFarm } from '../store';
import BestScores from './BestScores.vue';
import PictureChoice from './PictureChoice.vue';

defineEmits<{ close: [] }>();

const PICTURES: Record<Rules | StartId, PictureId> = {
  homestead: 'house',
  seasons: 'autumn',
  classic: 'chicken',
  valley: 'duck',
  highland: 'sheep',
  town: 'bakery',
};

const farm = useFarm();
const f = computed(() => t.value.farm);
const form = useId();
const usual: Omit<Setup, 'seed'> = { rules: 'homestead', start: 'valley' };
const chosen = useForm('farm.new', usual);
const seed = shallowRef<string>();

const ruleOptions = computed(() =>
  (['homestead', 'seasons', 'classic'] as const).map((value) => ({
    value,
    picture: PICTURES[value],
    title: f.value.rules[value],
    text: f.value.newFarm.about[value],
    badge: value === 'homestead' ? f.value.newFarm.recommended : undefined,
  })),
);
const startOptions = computed(() =>
  RULE_SETS[chosen.rules].starts.map((value) => ({
    value,
    picture: PICTURES[value],
    title: f.value.starts[value],
    text: f.value.newFarm.about[value],
    badge: f.value.newFarm.means(STARTS[value].money, STARTS[value].land),
  })),
);

const hasStarts = computed(() => startOptions.value.length > 1);

// A new farm closes every dialog, so this one stays only if the farm was refused.
const begin = (): unknown =>
  send('farm.new', {
    rules: chosen.rules,
    start: hasStarts.value ? chosen.start : undefined,
    seed: seed.value,
  });
</script>

<template>
  <AppDialog :title="f.newFarm.title" :width="48" @close="$emit('close')">
    <form :id="form" @submit.prevent="begin">
      <PictureChoice v-model="chosen.rules" :label="f.newFarm.rules" :options="ruleOptions" />
      <PictureChoice
        v-if="hasStarts"
        v-model="chosen.start"
        :label="f.newFarm.start"
        :options="startOptions"
      />
      <div class="line">
        <SeedField v-if="chosen.rules !== 'classic'" v-model="seed" class="seed" />
        <label><input v-model="farm.aids.lessons" type="checkbox" /> {{ f.teaching.show }}</label>
      </div>
      <BestScores v-if="chosen.rules !== 'classic'" :rules="chosen.rules" :most="3" />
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
.line {
  display: flex;
  align-items: end;
  gap: 1.5rem;
}
label {
  padding: 0.4rem 0;
}
.seed {
  width: 14.6rem;
}
</style>
