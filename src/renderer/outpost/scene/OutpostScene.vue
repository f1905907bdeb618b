<script setup lang="ts">
import { computed, shallowRef, useTemplateRef, watch, type StyleValue } from 'vue';
import { isOurs } from '#shared/outpost/raid/board';
import type { RaidEvent } from '#shared/outpost/raid/events';
import type { Box } from '../../art/geometry';
import { useStage, type Picture } from '../../art/stage/useStage';
import { t } from '../../common/texts';
import { actingSprites, shownAt } from './acting';
import { backdropOf } from './backdrop';
import { Layout, LEAST } from './layout';
import { scriptOf, type Beat } from './script';
import type { Attention, Setting, Tableau } from './state';
import { stillSprites } from './still';
import { Troupe } from './troupe';
import { wordsOf } from './words';

/**
 * The outpost's three lanes as a picture, with a clock of its own. When `tableau` changes, `events`
 * are acted on the way to it; with none, it is shown at once. The slot lies over the land.
 */
const {
  tableau,
  setting,
  events = [],
  attention = {},
} = defineProps<{
  tableau: Tableau;
  setting: Setting;
  events?: readonly RaidEvent[];
  attention?: Attention;
}>();
const emit = defineEmits<{
  /** A beat begins. With reduced motion only the last is told of, and none is acted. */
  beat: [beat: Beat];
  /** What is being acted, or `undefined` once the picture has caught up with `tableau`. */
  acting: [beat: Beat | undefined];
}>();

const canvas = useTemplateRef('canvas');
const { clock, size, isStill, isAtRest, wake } = useStage(canvas, LEAST, pictureNow);
const layout = computed(() => new Layout(size.value));
const troupe = computed(() => new Troupe(tableau, layout.value));
const words = computed(() => wordsOf(t.value));

let beats: Beat[] = [];
const acted = shallowRef<Beat>();

function pictureNow(): Picture {
  const { time, life } = clock;
  const beat = (acted.value = beats.find(({ end }) => time < end));
  return {
    backdrop: backdropOf(setting, layout.value),
    sprites: [
      ...troupe.value.beds(beat ? shownAt(beat, time) : tableau, setting, life),
      ...(beat
        ? actingSprites(troupe.value, beat, time, words.value)
        : stillSprites(troupe.value, tableau, attention, words.value, life)),
    ],
  };
}

function play(script: Beat[]): void {
  const last = script.at(-1);
  if (isStill.value && last) emit('beat', last);
  beats = isStill.value ? [] : script;
  Object.assign(clock, { time: 0, goal: beats.at(-1)?.end ?? 0 });
  acted.value = beats[0];
  wake();
}

function follow(now: Tableau, was?: Tableau): void {
  if (was?.seed === now.seed) return play(events.length > 0 ? scriptOf(was, events, now) : []);
  // A raid that is new to the scene begins with the raiders walking in.
  const ours = now.units.filter(({ place }) => isOurs(place));
  const walksIn = ours.length < now.units.length && !now.outcome;
  play(walksIn ? scriptOf({ ...now, units: ours }, [], now) : []);
}

function styleOf({ x, y, width, height }: Box): StyleValue {
  const across = (units: number): string => `${(100 * units) / size.value.width}%`;
  const down = (units: number): string => `${(100 * units) / size.value.height}%`;
  return {
    position: 'absolute',
    left: across(x),
    top: down(y),
    width: across(width),
    height: down(height),
  };
}

watch(
  acted,
  (beat) => {
    emit('acting', beat);
    if (beat) emit('beat', beat);
  },
  { flush: 'sync' },
);
watch(() => tableau, follow, { immediate: true });
watch([() => attention, () => setting, words], wake);

defineExpose({ skip: () => play([]) });
</script>

<template>
  <div class="scene" :data-at-rest="isAtRest">
    <canvas ref="canvas" aria-hidden="true" />
    <slot :layout :style-of />
  </div>
</template>

<style scoped>
.scene {
  position: relative;
}
canvas {
  position: absolute;
  width: 100%;
  height: 100%;
}
</style>
