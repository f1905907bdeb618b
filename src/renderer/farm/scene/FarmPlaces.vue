<script setup lang="ts">
import { computed, ref, useTemplateRef, type CSSProperties } from 'vue';
import type { Layout } from './layout';
import PlaceButton from './PlaceButton.vue';
import type { Farmstead, Mark } from './state';
import { usePicking } from './usePicking';

/** The buttons that lie over the picture of a farm, one for each place. */
const { farm, layout } = defineProps<{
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
  >
    <PlaceButton
      v-for="{ id, name, tag, bubble } in places"
      :key="id"
      v-memo="[name, tag, bubble, id === tabStop, swept, layout, marks[id]]"
      :data-place="id"
      :style="boxOf(id)"
      :tabindex="id === tabStop ? 0 : -1"
      :name="name"
      :tag="tag"
      :bubble="bubble"
      :effect="marks[id]?.effect?.text"
      :tone="marks[id]?.effect?.tone"
      :is-best="marks[id]?.isBest"
      :is-dimmed="marks[id]?.isDimmed"
      :is-selected="marks[id]?.isSelected || swept.includes(id)"
      @pointerdown="press(id, $event)"
      @pointerenter="onEnter(id)"
      @pointerleave="emit('point', undefined)"
      @focus="onFocus(id)"
      @blur="onBlur"
      @click="click(id)"
      @keydown="key(id, $event)"
    />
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
