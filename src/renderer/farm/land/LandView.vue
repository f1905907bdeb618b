<script setup lang="ts">
import { shallowRef, useTemplateRef, watch } from 'vue';
import { PLOT_NAMES } from '#shared/farm/grid';
import AppButton from '../../common/AppButton.vue';
import { useKeys } from '../../common/keys';
import { steady } from '../../common/steady';
import { t } from '../../common/texts';
import FarmPlaces from '../scene/FarmPlaces.vue';
import FarmScene from '../scene/FarmScene.vue';
import type { FarmEvent } from '../scene/state';
import { useFarm, type Tab } from '../store';
import { actsOf } from './acting';
import CheerBanner from './CheerBanner.vue';
import DecisionCard from './DecisionCard.vue';
import { useDecision } from './decision';
import { farmsteadOf } from './farmstead';
import { useHand } from './hand';
import { marksOf } from './marks';
import PlotReadout from './PlotReadout.vue';

const YARD_TABS: Partial<Record<string, Tab>> = { house: 'goals', barn: 'barn', market: 'market' };
/** Under the money in the status bar. */
const PURSE = { x: 0.62, y: 0 };
/** Keeps the yard clear of two lines of the readout in the smallest window. */
const HEADROOM = 52;

const farm = useFarm();
const hand = useHand();
const decision = useDecision();
const places = useTemplateRef('places');

const farmstead = steady(() => farmsteadOf(farm.view, t.value.farm));
const marks = steady(() => {
  const { held, selected, spots, preview, bestSpot } = hand;
  const hasRoom = held && ((plot: number) => hand.hasRoom(plot, held));
  return marksOf(
    farm.view,
    { selected, hasRoom, spots, preview, best: bestSpot?.plot },
    t.value.farm,
  );
});

const events = shallowRef<FarmEvent[]>([]);
watch(
  () => farm.played,
  (outcomes) =>
    (events.value = outcomes.flatMap((each) => actsOf(each, farm.news.harvest, t.value.farm))),
);

const plotsOf = (ids: string[]): number[] =>
  ids.map((id) => PLOT_NAMES.indexOf(id)).filter((plot) => plot >= 0);

const pointed = shallowRef<string>();
const swept = shallowRef<string[]>([]);
watch(
  [pointed, swept],
  ([id, ids]) => (hand.aimedAt = plotsOf(ids.length > 0 || !id ? ids : [id])),
);

function pick(id: string): void {
  const plots = plotsOf([id]);
  if (plots.length > 0) return void hand.use(plots);
  hand.drop();
  farm.tab = YARD_TABS[id] ?? 'today';
  if (id === 'house' || id === farm.view.homestead?.happening?.id) decision.isPutOff = false;
  if (!decision.current) hand.toPanel();
}

const focus = (id?: string): void => places.value?.focus(id);
hand.focusing.land.on(focus);
useKeys({ KeyL: () => focus(), Escape: hand.putDown });
</script>

<template>
  <div class="land" @contextmenu.prevent="hand.drop">
    <FarmScene
      v-slot="{ layout }"
      :farm="farmstead"
      :events="events"
      :marks="marks"
      :purse="PURSE"
      :headroom="HEADROOM"
      :is-waiting="farm.isPlaying"
    >
      <FarmPlaces
        ref="places"
        :farm="farmstead"
        :layout="layout"
        :marks="marks"
        :label="t.farm.terms.land"
        @pick="pick"
        @point="pointed = $event"
        @sweep="swept = $event"
        @fill="hand.use(plotsOf($event))"
      />
    </FarmScene>
    <PlotReadout :yard="farmstead.yard.find(({ id }) => id === pointed)?.name" />
    <CheerBanner />
    <DecisionCard v-if="decision.current" :key="decision.current.title" v-bind="decision.current" />
    <div v-if="farm.view.failed" class="card failed">
      <p>{{ t.farm.event({ type: 'failed' }) }}</p>
      <AppButton look="primary" @click="farm.dialog = 'new'">{{ t.farm.startAgain }}</AppButton>
    </div>
  </div>
</template>

<style scoped>
.land {
  position: relative;
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}
.failed {
  position: absolute;
  inset: 0;
  display: grid;
  justify-items: center;
  gap: 0.8rem;
  width: 22rem;
  height: fit-content;
  margin: auto;
  padding: 1rem;
  text-align: center;
}
</style>
