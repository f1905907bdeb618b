<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue';
import type { ShownYear } from '#shared/outpost/year/contract';
import { useStage } from '../../../art/stage/useStage';
import { playSound } from '../../../common/sound';
import { backdropOf } from '../../scene/backdrop';
import { Layout, LEAST } from '../../scene/layout';
import { cuesOf, DAY_SECONDS, lengthOf, tonesOf, type Cue } from './news';
import { painterOf } from './picture';

/** The outpost between raids, as a picture that acts the year's news. The slot lies over the land. */
const { year } = defineProps<{ year: ShownYear }>();

const canvas = useTemplateRef('canvas');
const { clock, size, isStill, isAtRest, wake } = useStage(canvas, LEAST, () => ({
  backdrop: backdropOf({ season: year.season, light: 'day', yard: [] }, layout.value),
  sprites: painter.value(cues, clock.time, clock.life),
}));
const layout = computed(() => new Layout(size.value));
const painter = computed(() => painterOf(year, layout.value));
const nights = ref(0);
let cues: Cue[] = [];

function act({ news }: ShownYear): void {
  const script = cuesOf(news);
  if (script.length > 0) playSound(tonesOf(script));
  cues = isStill.value ? [] : script;
  nights.value = cues.filter(({ event }) => event.kind === 'dawn').length;
  Object.assign(clock, { time: 0, goal: lengthOf(cues) });
  wake();
}
watch(() => year, act, { immediate: true });
</script>

<template>
  <div class="scene" :data-at-rest="isAtRest">
    <canvas ref="canvas" aria-hidden="true" />
    <div v-if="nights > 0" :key="year.serial" class="nights">
      <div :style="{ animationDuration: `${DAY_SECONDS}s`, animationIterationCount: nights }" />
    </div>
    <slot :layout />
  </div>
</template>

<style scoped>
.scene {
  position: relative;
}
canvas,
.nights {
  position: absolute;
  width: 100%;
  height: 100%;
  overflow: hidden;
}
.nights > div {
  width: 60%;
  height: 100%;
  background: linear-gradient(90deg, #16184f00, #16184f4d, #16184f00);
  translate: -100%;
  animation: night linear;
}
@keyframes night {
  from {
    translate: 170%;
  }
}
</style>
