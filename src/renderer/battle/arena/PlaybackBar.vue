<script setup lang="ts">
import { computed } from 'vue';
import IconBack from '~icons/lucide/chevron-left';
import IconForward from '~icons/lucide/chevron-right';
import IconPause from '~icons/lucide/pause';
import IconPlay from '~icons/lucide/play';
import IconToStart from '~icons/lucide/skip-back';
import IconToEnd from '~icons/lucide/skip-forward';
import AppButton from '../../common/AppButton.vue';
import AppChoice from '../../common/AppChoice.vue';
import { t } from '../../common/texts';
import ChanceTimeline from './ChanceTimeline.vue';
import MoveCaption from './MoveCaption.vue';
import { SPEEDS, usePlayback } from './playback';

const playback = usePlayback();
const texts = computed(() => t.value.battle.playback);
const speeds = computed(() =>
  SPEEDS.map((value) => ({ value, label: `${t.value.format.number(value)}×` })),
);
const noBack = computed(() => (playback.frame.position === 0 ? texts.value.atStart : undefined));
const noForward = computed(() => (playback.isAtLast ? texts.value.atEnd : undefined));
</script>

<template>
  <div class="bar">
    <div class="controls">
      <div class="transport">
        <AppButton
          look="quiet"
          small
          :icon="IconToStart"
          :label="texts.toStart"
          :why-not="noBack"
          @click="playback.pauseAt(0)"
        />
        <AppButton
          look="quiet"
          small
          :icon="IconBack"
          :label="texts.back"
          :why-not="noBack"
          data-repeats
          @click="playback.step(-1)"
        />
        <AppButton
          class="play"
          small
          :icon="playback.isPlaying ? IconPause : IconPlay"
          :label="playback.isPlaying ? texts.pause : texts.play"
          @click="playback.toggle"
        />
        <AppButton
          look="quiet"
          small
          :icon="IconForward"
          :label="texts.forward"
          :why-not="noForward"
          data-repeats
          @click="playback.step(1)"
        />
        <AppButton
          look="quiet"
          small
          :icon="IconToEnd"
          :label="texts.toEnd"
          :why-not="noForward"
          @click="playback.pauseAt(Infinity)"
        />
      </div>
      <AppChoice v-model="playback.speed" :label="texts.speed" :options="speeds" hide-label small />
    </div>
    <ChanceTimeline>
      <span class="soft">{{ texts.move(playback.frame.position) }}</span>
      <MoveCaption />
    </ChanceTimeline>
  </div>
</template>

<style scoped>
.bar {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  gap: 1rem;
}
.controls {
  display: grid;
  gap: 0.2rem;
}
.transport {
  display: flex;
  justify-content: space-between;
}
.transport .button {
  font-size: 1rem;
}
.transport .play {
  width: 3.4rem;
}
</style>
