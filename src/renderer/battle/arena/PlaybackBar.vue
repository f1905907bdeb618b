<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue';
import IconBack from '~icons/lucide/chevron-left';
import IconForward from '~icons/lucide/chevron-right';
import IconPause from '~icons/lucide/pause';
import IconPlay from '~icons/lucide/play';
import IconToStart from '~icons/lucide/skip-back';
import IconToEnd from '~icons/lucide/skip-forward';
import AppButton from '../../common/AppButton.vue';
import AppChoice from '../../common/AppChoice.vue';
import { t } from '../../common/texts';
import { SPEEDS, usePlayback } from './playback';

const SaveLogMenu = defineAsyncComponent(() => import('./SaveLogMenu.vue'));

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
    <div class="transport">
      <AppButton
        look="quiet"
        :icon="IconToStart"
        :label="texts.toStart"
        :why-not="noBack"
        @click="playback.pauseAt(0)"
      />
      <AppButton
        look="quiet"
        :icon="IconBack"
        :label="texts.back"
        :why-not="noBack"
        data-repeats
        @click="playback.step(-1)"
      />
      <AppButton
        :icon="playback.isPlaying ? IconPause : IconPlay"
        :label="playback.isPlaying ? texts.pause : texts.play"
        @click="playback.toggle"
      />
      <AppButton
        look="quiet"
        :icon="IconForward"
        :label="texts.forward"
        :why-not="noForward"
        data-repeats
        @click="playback.step(1)"
      />
      <AppButton
        look="quiet"
        :icon="IconToEnd"
        :label="texts.toEnd"
        :why-not="noForward"
        @click="playback.pauseAt(Infinity)"
      />
    </div>
    <span class="position soft">{{ texts.move(playback.frame.position) }}</span>
    <AppChoice v-model="playback.speed" :label="texts.speed" :options="speeds" hide-label small />
    <SaveLogMenu />
  </div>
</template>

<style scoped>
.bar,
.transport {
  display: flex;
  align-items: center;
}
.bar {
  gap: 0.6rem;
}
.position {
  flex: 1;
  white-space: nowrap;
}
</style>
