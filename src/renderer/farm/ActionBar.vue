<script setup lang="ts">
import { computed } from 'vue';
import type { Command } from '#shared/farm/commands';
import IconSkip from '~icons/lucide/chevrons-right';
import IconNext from '~icons/lucide/sunrise';
import IconUndo from '~icons/lucide/undo-2';
import AppButton from '../common/AppButton.vue';
import AppMenu from '../common/AppMenu.vue';
import { onUndo, useKeys } from '../common/keys';
import { t } from '../common/texts';
import FarmPicture from './FarmPicture.vue';
import { useLesson } from './lessons/useLesson';
import { because, useFarm } from './store';
import { reminderOf } from './today/reminder';

const farm = useFarm();
const lesson = useLesson();
const f = computed(() => t.value.farm);

const sale = computed(() => farm.view.barn.sale);
/** A homestead sells by itself, unless it is told not to. */
const sellsByHand = computed(
  () => !farm.view.homestead || farm.view.barn.standingPercent === undefined,
);
const reminder = computed(() => reminderOf(farm.view, f.value));
const whyNoDay = computed(() => because(farm.view.whyNoDay));
/** On its own, so that the menu is not built again at every move. */
const seasonDays = computed(() => farm.view.seasonDays);
const skips = computed(() =>
  [3, 7, seasonDays.value].map((days) => ({
    label: f.value.bar.upTo(days),
    run: () => farm.play({ type: 'skip', days }),
  })),
);

const next = (): unknown => farm.play({ type: 'next', days: 1 });
const undo = (): unknown => farm.play({ type: 'undo' });

function deliver(): void {
  const ready = farm.view.orders.filter(({ whyNot }) => !whyNot);
  void farm.play(...ready.map(({ number }): Command => ({ type: 'deliver', order: number })));
}

useKeys({
  KeyN: next,
  'Shift+KeyN': () => farm.play({ type: 'skip', days: 7 }),
  KeyS: () => farm.play(sale.value.command),
  'Shift+KeyS': () => farm.play({ type: 'sell' }),
  KeyD: deliver,
});
onUndo(undo);
</script>

<template>
  <div class="bar">
    <p v-if="reminder" class="wide small"><FarmPicture id="alert" /> {{ reminder }}</p>
    <AppButton
      v-if="sellsByHand"
      class="wide"
      :class="{ 'farm-pointed': lesson?.points === 'sale' }"
      :why-not="because(sale.whyNot)"
      :hint="sale.command.type === 'surplus' ? f.bar.surplusHint : undefined"
      @click="farm.play(sale.command)"
    >
      {{ f.command(sale.command) }}
      <FarmPicture id="coin" />
      <b>{{ f.coins(sale.takings) }}</b>
    </AppButton>
    <AppButton
      :icon="IconUndo"
      :label="f.command({ type: 'undo' })"
      :why-not="because(farm.view.whyNoUndo)"
      data-repeats
      @click="undo"
    />
    <AppButton
      look="primary"
      :class="{ 'farm-pointed': lesson?.points === 'nextDay' }"
      :icon="IconNext"
      :why-not="whyNoDay"
      data-repeats
      @click="next"
    >
      {{ f.command({ type: 'next', days: 1 }) }}
    </AppButton>
    <AppMenu
      :items="skips"
      :icon="IconSkip"
      :label="f.bar.skip"
      :hint="f.bar.skipHint"
      :why-not="whyNoDay"
    />
  </div>
</template>

<style scoped>
.bar {
  --control-height: 2.6rem;
  display: grid;
  grid-template-columns: auto 1fr auto;
  gap: 0.4rem;
  padding: 0.5rem;
  border-top: 1px solid var(--line);
}
.wide {
  --control-height: 2.25rem;
  grid-column: 1 / -1;
}
</style>
