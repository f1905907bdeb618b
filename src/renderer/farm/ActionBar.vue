<script setup lang="ts">
import { computed } from 'vue';
import type { Command } from '#shared/farm/play';
import IconSkip from '~icons/lucide/chevrons-right';
import IconNext from '~icons/lucide/sunrise';
import IconUndo from '~icons/lucide/undo-2';
import AppButton from '../common/AppButton.vue';
import AppMenu from '../common/AppMenu.vue';
import { useKeys } from '../common/keys';
import { t } from '../common/texts';
import FarmPicture from './FarmPicture.vue';
import { useFarm } from './store';

const SKIPS = [3, 7, 28];

const farm = useFarm();
const f = computed(() => t.value.farm);

/** The everyday sale leaves alone what orders and workshops are waiting for. */
const sale = computed((): { command: Command; takings: number; whyNot?: string } => {
  const { total, takings, surplus } = farm.view.barn;
  if (surplus.units === total) {
    const whyNot = total === 0 ? f.value.refusals['farm.nothingToSell']({}) : undefined;
    return { command: { type: 'sell' }, takings, whyNot };
  }
  const whyNot = surplus.units === 0 ? f.value.refusals['farm.noSurplus']({}) : undefined;
  return { command: { type: 'surplus' }, takings: surplus.takings, whyNot };
});

const skips = computed(() =>
  SKIPS.map((days) => ({
    label: f.value.bar.upTo(days),
    run: () => farm.play({ type: 'skip', days }),
  })),
);

const whyNoDay = computed(() =>
  farm.view.failed ? f.value.refusals['farm.failed']({}) : undefined,
);

const next = (): unknown => farm.play({ type: 'next', days: 1 });
const undo = (): unknown => farm.play({ type: 'undo' });

useKeys({
  KeyN: next,
  'Shift+KeyN': () => farm.play({ type: 'skip', days: 7 }),
  KeyS: () => farm.play(sale.value.command),
  'Shift+KeyS': () => farm.play({ type: 'sell' }),
  'Ctrl+KeyZ': undo,
});
</script>

<template>
  <div class="bar">
    <AppButton
      :icon="IconUndo"
      :label="f.command({ type: 'undo' })"
      :why-not="
        farm.view.actions.includes('undo') ? undefined : f.refusals['farm.nothingToUndo']({})
      "
      @click="undo"
    />
    <AppButton
      class="sell"
      :class="{ 'farm-pointed': farm.view.firstStep === 'sell' }"
      :why-not="sale.whyNot"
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
