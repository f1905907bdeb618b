<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue';
import { countryOf } from '../../art/farm/country';
import { tintOf } from '../../art/farm/weather';
import type { Spot } from '../../art/stage/sprite';
import { useStage, type Picture } from '../../art/stage/useStage';
import {
  ACT_SECONDS,
  arrivalsAt,
  changesBetween,
  progressOf,
  spritesOf,
  type Act,
  type Change,
} from './acts';
import { Layout } from './layout';
import { arriving, lifeOf, settingOf } from './picture';
import type { FarmEvent, Farmstead, Mark } from './state';

const LEAST = { width: 800, height: 600 };
const DRAWING_BACK = { duration: 350, easing: 'ease-out' };

/**
 * A farm as a picture, with a clock of its own. Each new list of events is acted once. The slot
 * lies over the land, and is told where everything is.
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
  events?: readonly FarmEvent[];
  marks?: Partial<Record<string, Mark>>;
  /** Where coins fly to, in shares of the scene's width and height. */
  purse?: Spot;
  /** Sky to leave free above the yard, in the view's units. */
  headroom?: number;
  /** The farm is about to change. A frame drawn now would only delay the one that shows it. */
  isWaiting?: boolean;
}>();

const canvas = useTemplateRef('canvas');
const light = useTemplateRef('light');
const { clock, size, isStill, isAtRest, wake } = useStage(
  canvas,
  LEAST,
  pictureNow,
  () => isWaiting,
);

/** Few moves shift anything, and what lies on the land is left alone by the rest. */
const layout = computed<Layout>((before) => {
  const now = new Layout(farm, size.value, headroom);
  return before?.isLike(now) ? before : now;
});
const setting = computed(() => settingOf(farm, layout.value));
const tint = computed(() => tintOf(farm.weather ?? 'sun'));

/** Idle motion has far fewer frames than the screen, so most frames reuse what stands on the land. */
const life = ref(0);
const settled = computed(() => lifeOf(farm, layout.value, { life: life.value, marks }));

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
  const arrivals = arrivalsAt(acts, time);
  return {
    backdrop: countryOf(farm.season, layout.value.country),
    sprites: [
      ...setting.value,
      ...settled.value.flatMap(({ place, sprites }) => arriving(sprites, arrivals.get(place) ?? 1)),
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
</script>

<template>
  <div class="scene" :data-at-rest="isAtRest">
    <canvas ref="canvas" aria-hidden="true" />
    <div v-if="tint" class="veil" :style="{ background: tint }" />
    <div ref="light" class="veil light" hidden />
    <slot :layout="layout" />
  </div>
</template>

<style scoped>
.scene {
  position: relative;
  overflow: clip;
  container-type: size;
}
canvas,
.veil {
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
</style>
