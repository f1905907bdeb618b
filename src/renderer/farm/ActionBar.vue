<script setup lang="ts">
import { computed } from 'vue';
import IconSkip from '~icons/lucide/chevrons-right';
import IconNext from '~icons/lucide/sunrise';
import IconUndo from '~icons/lucide/undo-2';
import AppButton from '../common/AppButton.vue';
import AppMenu from '../common/AppMenu.vue';
import { onUndo, useKeys } from '../common/keys';
import { t } from '../common/texts';
import FarmPicture from './FarmPicture.vue';
import { because, useFarm } from './store';

const SKIPS = [3, 7, 28];

const farm = useFarm();
const f = computed(() => t.value.farm);

const sale = computed(() => farm.view.barn.sale);

const skips = computed(() =>
  SKIPS.map((days) => ({
    label: f.value.bar.upTo(days),
    run: () => farm.play({ type: 'skip', days }),
  })),
);

const whyNoDay = computed(() => because(farm.view.whyNoDay));

const next = (): unknown => farm.play({ type: 'next', days: 1 });
const undo = (): unknown => farm.play({ type: 'undo' });

useKeys({
  KeyN: next,
  'Shift+KeyN': () => farm.play({ type: 'skip', days: 7 }),
  KeyS: () => farm.play(sale.value.command),
  'Shift+KeyS': () => farm.play({ type: 'sell' }),
});
onUndo(undo);
</script>

<template>
  <div class="bar">
    <AppButton
      :icon="IconUndo"
      :label="f.command({ type: 'undo' })"
      :why-not="because(farm.view.whyNoUndo)"
      data-repeats
      @click="undo"
    />
    <AppButton
      class="sell"
      :class="{ 'farm-pointed': farm.view.firstStep === 'sell' }"
      :why-not="because(sale.whyNot)"
      :hint="sale.command.type === 'surplus' ? f.bar.surplusHint : undefined"
      @click="farm.play(sale.command)"
    >
      {{ f.command(sale.command) }}
      <FarmPicture id="coin" />
      <b>{{ f.coins(sale.takings) }}</b>
    </AppButton>
    <AppMenu :items="skips" :icon="IconSkip" :hint="f.bar.skipHint" :why-not="whyNoDay">
      {{ f.bar.skip }}
    </AppMenu>
    <AppButton
      look="primary"
      :class="{ 'farm-pointed': farm.view.firstStep === 'next' }"
      :icon="IconNext"
      :why-not="whyNoDay"
      data-repeats
      @click="next"
    >
      {{ f.command({ type: 'next', days: 1 }) }}
    </AppButton>
  </div>
</template>

<style scoped>
.bar {
  --control-height: 2.6rem;
  display: flex;
  gap: 0.4rem;
}
.bar > .sell {
  flex: 1;
  padding: 0;
}
</style>
