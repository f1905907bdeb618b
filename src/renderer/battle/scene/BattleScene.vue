<script setup lang="ts">
import { computed, shallowRef, useTemplateRef, watch } from 'vue';
import type { Side } from '#shared/battle/races';
import { backdropOf, FIELDS, type FieldId } from '../../art/fields/fields';
import { times } from '../../art/stage/motion';
import { LANDS } from '../../art/stage/styles';
import { useStage, type Picture } from '../../art/stage/useStage';
import { pickerFor } from '../../art/variety';
import { t } from '../../common/texts';
import { Blocking } from './blocking';
import { spritesOf, type Attention } from './picture';
import { isDefeat, progressOf, Script, type Beat, type Staged } from './script';
import { wordsOf } from './words';

/** The least of the field that is shown, in the drawings' units. */
const LEAST = { width: 1180, height: 680 };
const HORIZON = 0.37;
const VARIANTS = times(100, (variant) => variant);

/**
 * A battle as a picture, with a clock of its own. The next position is acted out, and any other is
 * shown at once. The slot lies over the field, and is told where everyone stands between moves.
 */
const { battle, field, awaited, attention, isPlaying, speed } = defineProps<{
  battle: Staged;
  field: FieldId;
  /** The side that has won the toss of a round with no move in it yet. */
  awaited?: Side;
  attention: Attention;
  isPlaying: boolean;
  speed: number;
}>();
const position = defineModel<number>('position', { required: true });
const emit = defineEmits<{
  /** A beat begins to be acted, and will take so many seconds. */
  beat: [beat: Beat, seconds: number];
  /** Whether a move or a toss is still under way. */
  acting: [isActing: boolean];
}>();

const canvas = useTemplateRef('canvas');
const { clock, size, isStill, isAtRest, wake } = useStage(canvas, LEAST, pictureNow);

const script = computed(() => new Script(battle, awaited));
const land = computed(() => ({
  ...size.value,
  horizon: size.value.height * HORIZON,
  variant: pickerFor(battle.seed)('variant', VARIANTS),
}));
const blocking = computed(() => new Blocking(battle, script.value, land.value));
const words = computed(() => wordsOf(t.value, battle.setup));

/** The end of the last beat whose blow has landed. */
const landed = shallowRef(0);
const stances = computed(() => blocking.value.stancesAt(landed.value, 0, attention.champion));

/** The position that the clock is at or on its way to, and when the last beat heard of began. */
let reached: number | undefined;
let heardAt = -1;

function pictureNow(): Picture {
  const beat = script.value.beatAt(clock.time);
  report(beat);
  const time = isStill.value ? beat.end : clock.time;
  const isGloomy = beat.kind === 'finale' && isDefeat(battle);
  return {
    backdrop: backdropOf(field, land.value, isGloomy),
    sprites: [
      ...FIELDS[field].life(land.value, clock.life),
      ...spritesOf(blocking.value, words.value, {
        ...attention,
        time,
        life: clock.life,
        isHurried: speed > 2,
      }),
    ],
  };
}

function report(beat: Beat): void {
  const progress = progressOf(beat, clock.time);
  landed.value = progress < LANDS && !isStill.value ? beat.start : beat.end;
  if (progress < 1 && heardAt !== beat.start) {
    heardAt = beat.start;
    emit('beat', beat, (beat.end - clock.time) / speed);
  }
  if (beat.position > (reached ?? 0)) position.value = reached = beat.position;
  emit('acting', clock.time < clock.goal && beat.kind !== 'finale');
}

function follow(): void {
  const wanted = position.value;
  const { value: lines } = script;
  if (wanted !== reached) {
    const isActed = wanted - 1 === reached && !isStill.value;
    clock.time = isActed ? Math.max(clock.time, lines.endOf(wanted - 1)) : lines.endOf(wanted);
    if (!isActed) heardAt = -1;
    reached = wanted;
  }
  clock.goal = isPlaying ? lines.length : lines.restAt(wanted);
  clock.time = Math.min(clock.time, clock.goal);
  clock.speed = speed;
  wake();
}

watch([script, position, () => isPlaying, () => speed], follow, { immediate: true });
watch([blocking, words, () => attention, () => field], wake);
</script>

<template>
  <div class="scene" :style="{ '--unit': `${100 / size.width}cqw` }" :data-at-rest="isAtRest">
    <canvas ref="canvas" aria-hidden="true" />
    <slot :stances="stances" />
  </div>
</template>

<style scoped>
.scene {
  position: relative;
  container-type: size;
}
canvas {
  position: absolute;
  width: 100%;
  height: 100%;
}
</style>
