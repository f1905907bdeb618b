<script setup lang="ts">
import { computed, ref, useTemplateRef, type CSSProperties } from 'vue';
import { steady } from '../../common/steady';
import type { Layout } from './layout';
import PlaceButton from './PlaceButton.vue';
import type { Farmstead, Mark } from './state';
import { usePicking } from './usePicking';

/** The buttons that lie over the picture of a farm, one for each place. */
const { farm, layout, marks } = defineProps<{
  farm: Farmstead;
  layout: Layout;
  marks: Partial<Record<string, Mark>>;
  label: string;
}>();
const emit = defineEmits<{
  pick: [id: string];
  /** The place under the pointer, or with the focus. */
  point: [id: string | undefined];
  /** The plots of a drag that is under way. None, once it is over. */
  sweep: [ids: string[]];
  fill: [ids: string[]];
}>();

const root = useTemplateRef('root');
const places = computed(() => [...farm.yard, ...farm.plots]);

function boxOf(id: string): CSSProperties {
  const box = layout.boxOf(id);
  if (!box) return { display: 'none' };
  const across = (units: number): string => `${(100 * units) / layout.country.width}%`;
  const down = (units: number): string => `${(100 * units) / layout.country.height}%`;
  return {
    left: across(box.x),
    top: down(box.y),
    width: across(box.width),
    height: down(box.height),
  };
}

/** The whole land is one stop for Tab: the place last visited or, at first, the farm's first plot. */
const visited = ref<string>();
const tabStop = computed(
  () =>
    (
      places.value.find(({ id }) => id === visited.value) ??
      farm.plots.find(({ isForSale }) => !isForSale) ??
      places.value[0]
    )?.id,
);

/** With no place named, the keyboard comes back to where it left the land. */
function focus(id = tabStop.value): void {
  if (id) root.value?.querySelector<HTMLElement>(`[data-place="${CSS.escape(id)}"]`)?.focus();
}

const { swept, press, enter, click, key, cancel } = usePicking({
  isPlot: (id) => farm.plots.some((plot) => plot.id === id),
  beside: (id, way) => layout.beside(id, way),
  focus,
  pick: (id) => emit('pick', id),
  sweep: (ids) => emit('sweep', ids),
  fill: (ids) => emit('fill', ids),
});

const buttons = steady(() =>
  places.value.map(({ id, name, tag, bubble }) => {
    const { effect, isBest, isDimmed, isSelected } = marks[id] ?? {};
    return {
      ...{ id, name, tag, bubble, effect, isBest, isDimmed },
      box: boxOf(id),
      isSelected: isSelected || swept.value.includes(id),
      isTabStop: id === tabStop.value,
    };
  }),
);

/** The land listens for all its buttons, so that a move has only to reword those that it changed. */
function onPlace<Kind extends Event>(event: Kind, handle: (id: string, event: Kind) => void): void {
  const id = event.target instanceof HTMLElement && event.target.dataset.place;
  if (id) handle(id, event);
}

function onEnter(id: string): void {
  enter(id);
  emit('point', id);
}

function onFocus(id: string): void {
  visited.value = id;
  emit('point', id);
}

function onBlur({ relatedTarget }: FocusEvent): void {
  if (relatedTarget instanceof HTMLElement && relatedTarget.dataset.place) return;
  cancel();
  emit('point', undefined);
}

defineExpose({ focus });
</script>

<template>
  <div
    ref="root"
    role="group"
    class="places"
    :aria-label="label"
    :style="{ '--unit': `${(100 * layout.country.zoom) / layout.country.width}cqw` }"
    @pointerdown="onPlace($event, press)"
    @pointerover="onPlace($event, onEnter)"
    @pointerout="onPlace($event, () => emit('point', undefined))"
    @focusin="onPlace($event, onFocus)"
    @focusout="onBlur"
    @click="onPlace($event, click)"
    @keydown="onPlace($event, key)"
  >
    <PlaceButton v-for="button in buttons" :key="button.id" :place="button" />
  </div>
</template>

<style scoped>
.places {
  position: absolute;
  inset: 0;
  isolation: isolate;
  font-size: max(0.78rem, 14 * var(--unit));
}
</style>
