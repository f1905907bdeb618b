<script setup lang="ts">
import { t } from '../../common/texts';
import { MOVE_ICONS } from '../emblems';
import { useBattle } from '../store';
import { usePlayback } from './playback';

const store = useBattle();
const playback = usePlayback();
</script>

<template>
  <div class="caption">
    <template v-if="playback.frame.move">
      <component :is="MOVE_ICONS[playback.frame.move.ability ?? 'wait']" aria-hidden="true" />
      <p>{{ store.narrator.sentence(playback.frame.move) }}</p>
    </template>
    <p v-else class="soft">{{ t.battle.arena.ready }}</p>
  </div>
</template>

<style scoped>
.caption {
  justify-content: center;
  font-weight: 500;
  line-height: 1.2;
}
</style>
