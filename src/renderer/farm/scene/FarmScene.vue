<script setup lang="ts">
import { computed, ref, useTemplateRef, watch, type CSSProperties } from 'vue';
import { countryOf } from '../../art/farm/country';
import { tintOf } from '../../art/farm/weather';
import type { Spot } from '../../art/stage/sprite';
import { useStage, type Picture } from '../../art/stage/useStage';
import {
  ACT_SECONDS,
  arrivalOf,
  changesBetween,
  progressOf,
  spritesOf,
  type Act,
  type Change,
} from './acts';
import { Layout } from './layout';
import { lifeOf, settingOf } from './picture';
import PlaceButton from './PlaceButton.vue';
import type { FarmEvent, Farmstead, Mark } from './state';
import { usePicking } from './usePicking';

const LEAST = { width: 800, height: 600 };
const DRAWING_BACK = { duration: 350, easing: 'ease-out' };

/**
 * A farm as a picture, with a clock of its own. Each new list of events is acted once. The slot
 * lies over the land, and is told where each place is.
 */
const {
  farm,
  events = [],
  marks = {},
  purse = { x: 0.1, y: 0 },
  headroom = 0,
  isWaiting,
} = defineProps<{
  farm: Farmstead;
  label: string;
  events?: readonly FarmEvent[];
  marks?: Partial<Record<string, Mark>>;
  /** Where coins fly to, in shares of the scene's width and height. */
  purse?: Spot;
  /** Sky to leave free above the yard, in the view's units. */
  headroom?: number;
  /** The farm is about to change. A frame drawn now would only delay the one that shows it. */
  isWaiting?: boolean;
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
const canvas = useTemplateRef('canvas');
const light = useTemplateRef('light');
const { clock, size, isStill, isAtRest, wake } = useStage(
  canvas,
  LEAST,
  pictureNow,
  () => isWaiting,
);

const layout = computed(() => new Layout(farm, size.value, headroom));
const setting = computed(() => settingOf(farm, layout.value));
const places = computed(() => [...farm.yard, ...farm.plots]);
const tint = computed(() => tintOf(farm.weather ?? 'sun'));

/** Idle motion has far fewer frames than the screen, so most frames reuse what stands on the land. */
const life = ref(0);
const settled = computed(() =>
  lifeOf(farm, layout.value, { life: life.value, marks, arrivalOf: () => 1 }),
);

let acts: Act[] = [];

function act(happenings: readonly (FarmEvent | Change)[]): void {
  if (isStill.value || happenings.length === 0) return;
  acts.push(...happenings.map((happening) => ({ ...happening, start: clock.time })));
  clock.goal = clock.time + ACT_SECONDS;
}

function pictureNow(): Picture {
  const { time } = clock;
  life.value = clock.life;
  const { width, height } = size.value;
  acts = acts.filter(({ start }) => time < start + ACT_SECONDS);
  const day = acts.find(({ kind }) => kind === 'day');
  // The light is a layer of its own, or every frame of it would repaint the whole canvas.
  if (light.value) {
    light.value.hidden = !day;
    if (day) light.value.style.translate = `${300 * progressOf(day, time) - 100}%`;
  }
  const now = { life: life.value, marks, arrivalOf: (id: string) => arrivalOf(acts, id, time) };
  const isArriving = places.value.some(({ id }) => now.arrivalOf(id) < 1);
  return {
    backdrop: countryOf(farm.season, layout.value.country),
    sprites: [
      ...setting.value,
      ...(isArriving ? lifeOf(farm, layout.value, now) : settled.value),
      ...spritesOf(acts, time, layout.value, { x: purse.x * width, y: purse.y * height }),
    ],
  };
}

watch(
  () => farm,
  (now, before) => act(changesBetween(before, now)),
);
watch(() => events, act);
watch([() => farm, () => events, () => marks], wake);

watch(layout, (now, before) => {
  const transform = now.transformTo(before);
  if (transform && !isStill.value)
    canvas.value?.animate({ transform: [transform, 'none'] }, DRAWING_BACK);
});

function boxOf(id: string): CSSProperties {
  const box = layout.value.boxOf(id);
  if (!box) return { display: 'none' };
  const across = (units: number): string => `${(100 * units) / size.value.width}%`;
  const down = (units: number): string => `${(100 * units) / size.value.height}%`;
  return {
    position: 'absolute',
    left: across(box.x),
    top: down(box.y),
    width: across(box.width),
    height: down(box.height),
  };
}

/** Changes only when the places move, which few moves make them do. */
const frame = computed(() =>
  JSON.stringify([layout.value.origin, layout.value.country, layout.value.stalls]),
);

function elementOf(id: string): HTMLElement | undefined {
  return root.value?.querySelector<HTMLElement>(`[data-place="${CSS.escape(id)}"]`) ?? undefined;
}

const focus = (id: string): void => elementOf(id)?.focus();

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

const { swept, press, enter, click, key, cancel } = usePicking({
  isPlot: (id) => farm.plots.some((plot) => plot.id === id),
  beside: (id, way) => layout.value.beside(id, way),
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

defineExpose({ elementOf, focus });
</script>

<template>
  <div ref="root" class="scene" :data-at-rest="isAtRest">
    <canvas ref="canvas" aria-hidden="true" />
    <div v-if="tint" class="veil" :style="{ background: tint }" />
    <div ref="light" class="veil light" hidden />
    <div
      role="group"
      class="places"
      :aria-label="label"
      :style="{ '--unit': `${(100 * layout.country.zoom) / size.width}cqw` }"
    >
      <PlaceButton
        v-for="{ id, name, tag, bubble } in places"
        :key="id"
        v-memo="[name, tag, bubble, id === tabStop, swept, frame, JSON.stringify(marks[id])]"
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
    <slot :box-of="boxOf" />
  </div>
</template>

<style scoped>
.scene {
  position: relative;
  overflow: clip;
  container-type: size;
}
canvas,
.veil,
.places {
  position: absolute;
  width: 100%;
  height: 100%;
}
canvas {
  transform-origin: 0 0;
}
.veil {
  pointer-events: none;
}
.light {
  width: 50%;
  background: linear-gradient(
    90deg,
    #ffe9a000,
    #ffe9a066 25%,
    #ff9d6655 42%,
    #1d1a5a77 62%,
    #1d1a5a00
  );
  will-change: translate;
}
.places {
  isolation: isolate;
  font-size: max(0.78rem, 14 * var(--unit));
}
</style>
