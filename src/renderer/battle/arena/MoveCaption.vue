<script setup lang="ts">
import { MOVE_ICONS } from '../moveIcons';
import { useBattle } from '../store';
import { usePlayback } from './playback';

const store = useBattle();
const playback = usePlayback();
</script>

<template>
  <p v-if="playback.frame.move" class="caption">
    <component :is="MOVE_ICONS[playback.frame.move.ability ?? 'wait']" aria-hidden="true" />
    <span>{{ store.narrator.sentence(playback.frame.move) }}</span>
  </p>
</template>

<style scoped>
.caption {
  display: flex;
  align-items: center;
  gap: 0.4rem;
  min-width: 0;
}
span {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
