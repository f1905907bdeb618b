<script setup lang="ts">
import { computed, ref, useTemplateRef, type StyleValue } from 'vue';
import { clamp } from '#shared/clamp';
import { at } from '#shared/lists';
import {
  COLUMN,
  columnOf,
  laneName,
  laneOf,
  LANES,
  PLACE_NAMES,
  placeAt,
  PLACES,
  type Place,
} from '#shared/outpost/raid/board';
import type { RaidView } from '#shared/outpost/raid/views';
import { fieldName, intentText } from '#shared/outpost/texts/raid/narrator';
import type { Box } from '../../art/geometry';
import { useKeys } from '../../common/keys';
import { t } from '../../common/texts';
import type { Layout } from '../scene/layout';
import { drawn, nameIn, orderText, statusTexts } from './describe';
import type { Orders } from './orders';

/** The field for the pointer, the keyboard and a screen reader: one tab stop, and arrows within it. */
const { raid, orders } = defineProps<{
  raid: RaidView;
  orders: Orders;
  layout: Layout;
  styleOf: (box: Box) => StyleValue;
}>();
const emit = defineEmits<{
  point: [place: Place | undefined];
  pick: [place: Place, byKeyboard: boolean];
}>();

const grid = useTemplateRef('grid');
const cursor = ref(orders.selected?.place ?? placeAt(1, COLUMN.front));
const texts = computed(() => t.value.outpost.screen.places);

function labelOf(place: Place): string {
  const unit = raid.units.find((one) => one.place === place);
  const name = at(PLACE_NAMES, place);
  if (!unit) return `${name}: ${texts.value.empty}`;
  const intent = raid.forecast.intents.find((one) => one.unit === unit.id);
  return [
    `${name}: ${nameIn(raid, unit.id)}, ${texts.value.hp(unit.hp, at(raid.cast, unit.id - 1).hp)}`,
    ...statusTexts(unit),
    ...(intent ? [intentText(t.value, drawn(raid), intent)] : []),
  ].join('. ');
}

function descriptionOf(place: Place): string | undefined {
  const option = orders.optionAt(place);
  return option && orderText(raid, option.order);
}

const sights = computed(() => {
  const { names } = t.value.outpost.raid;
  const beds = raid.fields.flatMap((row, lane) =>
    row.map(({ isBurnt }, field) => {
      const name = fieldName(t.value, raid, { lane, field });
      return { bed: { lane, field }, label: texts.value.field(name, isBurnt) };
    }),
  );
  const waves = LANES.flatMap((lane) => {
    const coming = raid.incoming.filter((one) => one.lane === lane);
    const lines = coming.map(({ raider }) => `${names.raiders[raider]}. ${names.habits[raider]}`);
    return coming.length > 0
      ? { lane, label: `${texts.value.incoming(laneName(lane))} ${lines.join(' ')}` }
      : [];
  });
  return { beds, waves };
});

function focus(place: Place): void {
  grid.value
    ?.querySelector<HTMLElement>(`[data-place=${PLACE_NAMES[place]}]`)
    ?.focus({ focusVisible: true });
  emit('point', place);
}

function step(lanes: number, columns: number): void {
  const isInside = grid.value?.contains(document.activeElement);
  const from = isInside ? cursor.value : (orders.selected?.place ?? cursor.value);
  const lane = clamp(laneOf(from) + lanes, 0, LANES.length - 1);
  focus(placeAt(lane, clamp(columnOf(from) + columns, COLUMN.back, COLUMN.theirBack)));
}

function onFocus(place: Place, { relatedTarget }: FocusEvent): void {
  cursor.value = place;
  // A focus that is only handed over as the raid begins must not hide what the raid is about.
  if (relatedTarget) emit('point', place);
}

useKeys({
  ArrowUp: () => step(-1, 0),
  ArrowDown: () => step(1, 0),
  ArrowLeft: () => step(0, -1),
  ArrowRight: () => step(0, 1),
});
defineExpose({ focus });
</script>

<template>
  <div ref="grid" role="group" :aria-label="texts.label">
    <button
      v-for="place in PLACES"
      :key="place"
      type="button"
      :class="{
        inert: !orders.choices.has(place) && !orders.waiting.some((unit) => unit.place === place),
      }"
      :style="styleOf(layout.placeBox(place))"
      :tabindex="place === cursor ? 0 : -1"
      :data-place="PLACE_NAMES[place]"
      :aria-label="labelOf(place)"
      :aria-description="descriptionOf(place)"
      :aria-current="orders.selected?.place === place || undefined"
      @pointermove="emit('point', place)"
      @pointerleave="emit('point', undefined)"
      @focus="onFocus(place, $event)"
      @blur="emit('point', undefined)"
      @click="emit('pick', place, $event.detail === 0)"
    />
    <div
      v-for="{ bed, label } in sights.beds"
      :key="`${bed.lane}/${bed.field}`"
      role="img"
      :style="styleOf(layout.bedBox(bed))"
      :aria-label="label"
      :data-hint="label"
    />
    <div
      v-for="{ lane, label } in sights.waves"
      :key="lane"
      role="img"
      :style="styleOf(layout.waitingBox(lane))"
      :aria-label="label"
      :data-hint="label"
    />
  </div>
</template>

<style scoped>
button {
  border-radius: var(--radius-large);
}
button:focus-visible {
  outline: 2px dashed #fff;
  outline-offset: -2px;
}
.inert {
  cursor: default;
}
</style>
