<script setup lang="ts">
import { computed, nextTick, shallowRef, toRef, useTemplateRef, watch } from 'vue';
import { at } from '#shared/lists';
import { MAX_SQUAD, type Place } from '#shared/outpost/raid/board';
import type { TableView } from '#shared/outpost/raid/contract';
import { times } from '../../art/stage/motion';
import { useKeys } from '../../common/keys';
import { playSound } from '../../common/sound';
import { t } from '../../common/texts';
import OutpostScene from '../scene/OutpostScene.vue';
import type { Beat } from '../scene/script';
import { tonesOf } from '../scene/sounds';
import type { Attention, Setting } from '../scene/state';
import { useAutoplay } from './autoplay';
import type { Campaign } from './campaign';
import { recapOf } from './describe';
import FieldCaption from './FieldCaption.vue';
import ForecastLine from './ForecastLine.vue';
import OrderButtons from './OrderButtons.vue';
import { useOrders, type OrderKind } from './orders';
import PlaceGrid from './PlaceGrid.vue';
import RaidMeter from './RaidMeter.vue';
import ReplayBar from './ReplayBar.vue';
import ResultCard from './ResultCard.vue';
import RoundButtons from './RoundButtons.vue';

/** Plays whichever raid is on the table. The slot holds the ways on from its result. */
const props = defineProps<{ raid: TableView; setting: Setting; campaign?: Campaign }>();
const raid = toRef(props, 'raid');
const scene = useTemplateRef('scene');
const grid = useTemplateRef('grid');

const acted = shallowRef<Beat>();
const isActing = computed(() => acted.value !== undefined);
const events = computed(() => raid.value.log.slice(raid.value.log.length - raid.value.latest));
const isRaidersTurn = computed(
  () => isActing.value && events.value.some(({ kind }) => kind === 'deed'),
);
const isAuto = useAutoplay(raid, isActing);
const orders = useOrders(raid);

/** The meter and the bar do not tell the end of the raiders' turn before it has been acted. */
const told = shallowRef(raid.value);
watch([raid, isRaidersTurn], () => isRaidersTurn.value || (told.value = raid.value), {
  flush: 'post',
});

const attention = computed((): Attention => {
  const { selected, pointedAt, preview, choices } = orders;
  if (isAuto.value) return {};
  const targets = new Map(
    [...choices].map(([place, options]) => [place, at(options, 0).order.kind]),
  );
  return { selected: selected?.id, pointedAt, preview, targets };
});
const prompt = computed(() => {
  const { prompts } = t.value.outpost.screen;
  if (isAuto.value) return prompts.auto;
  if (isRaidersTurn.value) return prompts.raiders;
  if (raid.value.round > 0) return prompts.done;
  return orders.selected ? prompts.placeWhere : prompts.placeWhom;
});

/** Puts the keyboard on the first thing that can be picked, or else on the selected defender. */
function lead(place = [...orders.choices.keys()][0] ?? orders.selected?.place): void {
  if (place !== undefined) grid.value?.focus(place);
}

async function pick(place: Place, byKeyboard: boolean): Promise<void> {
  if (isAuto.value) return void (isAuto.value = false);
  if (isRaidersTurn.value) return scene.value?.skip();
  const wasOrder = orders.optionAt(place) !== undefined;
  await orders.pick(place);
  await nextTick();
  // After the last blow the result takes the keyboard.
  if (raid.value.outcome) return;
  if (byKeyboard && wasOrder) lead(orders.selected?.place ?? place);
  else if (byKeyboard && orders.first !== undefined) lead();
}

function choose(kind: OrderKind, byKeyboard: boolean): void {
  const own = orders.selected?.place;
  // An order at oneself has no target to pick: its button shows it, and then gives it.
  if (
    kind === orders.kind &&
    own !== undefined &&
    orders.choices.size === 1 &&
    orders.optionAt(own)
  )
    return void pick(own, byKeyboard);
  orders.choose(kind);
  if (byKeyboard) lead();
}

function select(unit: number): void {
  const place = orders.waiting.find(({ id }) => id === unit)?.place;
  if (place === undefined) return;
  orders.select(unit);
  lead(place);
}

async function hint(byKeyboard: boolean): Promise<void> {
  isAuto.value = false;
  scene.value?.skip();
  await orders.askHint();
  const order = orders.preview?.order;
  if (byKeyboard && order) lead(order.to ?? order.target);
}

useKeys({
  ...Object.fromEntries(
    times(MAX_SQUAD, (index) => [`Digit${index + 1}`, () => select(index + 1)]),
  ),
  Escape: () => (isAuto.value ? (isAuto.value = false) : orders.cancel()),
});
</script>

<template>
  <div class="table">
    <OutpostScene
      ref="scene"
      v-slot="{ layout, styleOf }"
      :tableau="raid"
      :setting
      :events
      :attention
      @beat="playSound(tonesOf($event))"
      @acting="acted = $event"
      @contextmenu.prevent="orders.cancel()"
    >
      <div class="sky">
        <RaidMeter
          :raid="told"
          :stake="told === raid ? campaign?.stake : undefined"
          :forecast="orders.preview?.forecast ?? told.forecast"
        />
        <FieldCaption v-if="told === raid" :raid :orders :events :teaches="campaign?.teaches" />
      </div>
      <slot v-if="!isActing" name="land" :layout :style-of />
      <PlaceGrid
        ref="grid"
        :raid
        :orders
        :layout
        :style-of
        @point="orders.pointedAt = $event"
        @pick="pick"
      />
      <ResultCard v-if="raid.outcome && !isActing" :raid :outcome="raid.outcome"
        ><slot
      /></ResultCard>
    </OutpostScene>
    <p class="visually-hidden" role="log">{{ events.length > 0 ? recapOf(raid, events) : '' }}</p>
    <div class="bar">
      <ForecastLine
        v-if="told.round > 0 && !told.outcome"
        v-show="told === raid"
        class="wide"
        :raid="told"
        :preview="orders.preview"
      />
      <ReplayBar
        v-if="told.replay"
        v-model:is-playing="isAuto"
        class="wide replay"
        v-bind="raid.replay ?? told.replay"
      />
      <template v-else>
        <OrderButtons
          v-if="orders.selected && raid.round > 0 && !isAuto && !isRaidersTurn"
          :raid
          :unit="orders.selected"
          :orders
          @choose="choose"
        />
        <p v-else class="prompt">{{ prompt }}</p>
        <RoundButtons
          v-model:is-auto="isAuto"
          :raid
          :idle="orders.waiting.length"
          :is-raiders-turn
          :campaign
          @hint="hint"
          @skip="scene?.skip()"
        />
      </template>
    </div>
  </div>
</template>

<style scoped>
.table {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
}
.sky {
  position: absolute;
  inset: 0.5rem 0.6rem auto;
  display: flex;
  gap: 0.8rem;
}

.bar {
  display: grid;
  grid-template: 2.3rem 4.6rem / minmax(0, 1fr) auto;
  gap: 0 0.8rem;
  padding: 0 0.9rem 0.5rem;
  background: var(--surface);
}
.bar > * {
  grid-row: 2;
}
.bar > .wide {
  grid-column: span 2;
}
.bar > .forecast {
  grid-row: 1;
  line-height: 1.1;
}
.bar > :is(.prompt, .replay):first-child {
  grid-row: 1 / span 2;
}
.prompt {
  align-self: center;
  font-size: 1.1rem;
}
</style>
