<script setup lang="ts">
import { usePreferredReducedMotion } from '@vueuse/core';
import { computed } from 'vue';
import { at } from '#shared/lists';
import { isOurs, ROUNDS } from '#shared/outpost/raid/board';
import type { TableView } from '#shared/outpost/raid/contract';
import type { RaidEvent } from '#shared/outpost/raid/events';
import { LESSONS, SET_RAID_IDS } from '#shared/outpost/raid/setRaids';
import { reasonText } from '#shared/outpost/texts/raid/narrator';
import IconHint from '~icons/lucide/lightbulb';
import { t } from '../../common/texts';
import { drawn, orderText, recapOf } from './describe';
import type { Orders } from './orders';
import UnitCard from './UnitCard.vue';

/** The words in the sky: a hint, or the unit that is pointed at, or what this raid is about. */
const { raid, orders, events, teaches } = defineProps<{
  raid: TableView;
  orders: Orders;
  events: RaidEvent[];
  teaches?: boolean;
}>();
const texts = computed(() => t.value.outpost.screen.caption);
const motion = usePreferredReducedMotion();

/** A move can set off a trait, which the mover's card explains. */
const pointed = computed(() => {
  const isMoreThanStep = orders.preview?.events.some(
    ({ kind }) => kind !== 'order' && kind !== 'step',
  );
  const there = raid.units.find(({ place }) => place === orders.pointedAt);
  return there ?? (isMoreThanStep ? orders.selected : undefined);
});
const advice = computed(() => {
  const [step] = orders.hint?.steps ?? [];
  if (!step || !orders.hint) return undefined;
  const what = 'unit' in step ? orderText(raid, step) : t.value.outpost.raid.log.steps[step.kind];
  return { what, why: reasonText(t.value, drawn(raid), orders.hint.reason) };
});
const story = computed(() => {
  const { lastRound, lastChance } = texts.value;
  if (raid.round === ROUNDS) return raid.isDecisive ? lastChance : lastRound;
  if (raid.isDecisive) return t.value.outpost.raid.log.decisive;
  if (raid.setRaid) return t.value.outpost.raid.setRaids[raid.setRaid].story;
  const isLed = raid.units.some(({ id }) => {
    const { who } = at(raid.cast, id - 1);
    return who.kind === 'raider' && who.raider === raid.chief;
  });
  return isLed ? texts.value.chief : texts.value.goal;
});
/** A lesson also says how to read the worst of what is on the field. */
const legend = computed(() => {
  const isLesson = raid.setRaid && SET_RAID_IDS.indexOf(raid.setRaid) < LESSONS;
  if (!isLesson && !teaches) return undefined;
  const { falls, intents } = raid.forecast;
  const burning = intents.find(({ result }) => result === 'burns');
  const { legends } = texts.value;
  if (raid.round === 0) return legends.orders;
  if (raid.setRaid === 'rightOrder' && raid.round === 1) return legends.ability;
  if (burning) return burning.path === 'lob' ? legends.lob : legends.burns;
  if (raid.units.some(({ id, place }) => isOurs(place) && falls.includes(id))) return legends.falls;
  return intents.some(({ hits }) => hits.length > 0) ? legends.wounds : undefined;
});

/** Late in a year the whole of a round would fill the sky, so only the harm is told. */
const harm = computed(() =>
  events.filter((event) =>
    event.kind === 'hit'
      ? at(raid.cast, event.unit - 1).who.kind !== 'raider'
      : event.kind !== 'status' && event.kind !== 'heal',
  ),
);
/** Whoever has not seen the raiders' turn acted is told of it. */
const isRecapShown = computed(
  () => motion.value === 'reduce' && events.some(({ kind }) => kind === 'deed') && !raid.outcome,
);
</script>

<template>
  <div class="caption">
    <p v-if="advice" class="plaque hint" role="status">
      <IconHint aria-hidden="true" />
      <span
        ><b>{{ advice.what }}.</b> {{ advice.why }}</span
      >
    </p>
    <UnitCard v-else-if="pointed && !raid.outcome" :raid :unit="pointed" />
    <p v-else-if="!raid.outcome" class="plaque story">
      <b>{{ story }}</b>
      <span v-if="legend" class="small">{{ legend }}</span>
      <span v-if="isRecapShown" class="small">{{ texts.recap }} {{ recapOf(raid, harm) }}</span>
    </p>
  </div>
</template>

<style scoped>
.caption {
  display: flex;
  flex: 1;
  align-items: start;
  justify-content: end;
}
.story {
  display: grid;
}
.story b {
  font-weight: 600;
}
.hint {
  display: flex;
  align-items: center;
  gap: 0.5rem;
  outline: 2px solid #ffd75e;
}
.hint :is(b, svg) {
  color: #ffd75e;
}
</style>
