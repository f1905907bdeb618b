<script setup lang="ts">
import { defineAsyncComponent, watch } from 'vue';
import { useKeys } from '../../common/keys';
import { announce } from '../../common/notices';
import { t } from '../../common/texts';
import { useBattle } from '../store';
import BattleField from './BattleField.vue';
import { useLogFilter } from './logFilter';
import OrderBar from './OrderBar.vue';
import { usePlayback } from './playback';
import PlaybackBar from './PlaybackBar.vue';
import ResultScene from './ResultScene.vue';
import SetupBar from './SetupBar.vue';

const SidePanel = defineAsyncComponent(() => import('./SidePanel.vue'));

const store = useBattle();
const playback = usePlayback();
const log = useLogFilter();

watch(
  [() => playback.frame.move, () => playback.frame.turn, () => playback.frame.outcome],
  ([move, turn, outcome]) => {
    const { narrator } = store;
    // While the battle plays, a screen reader hears only of deaths.
    const told = move && (move.died || turn || !playback.isPlaying) ? narrator.sentence(move) : '';
    const next = turn ? `${t.value.battle.command.yourMove}: ${narrator.name(turn.mover)}` : '';
    const news = outcome ? narrator.result(outcome.winner) : `${told} ${next}`.trim();
    if (news) announce(news);
  },
);

useKeys({
  Space: playback.toggle,
  ArrowLeft: () => playback.step(-1),
  ArrowRight: () => playback.step(1),
  Home: () => playback.pauseAt(0),
  End: () => playback.pauseAt(Infinity),
  PageUp: () => playback.toDeath(-1),
  PageDown: () => playback.toDeath(1),
  Minus: () => playback.changeSpeed(-1),
  NumpadSubtract: () => playback.changeSpeed(-1),
  Equal: () => playback.changeSpeed(1),
  'Shift+Equal': () => playback.changeSpeed(1),
  NumpadAdd: () => playback.changeSpeed(1),
  KeyL: () => (log.isOpen = !log.isOpen),
});
</script>

<template>
  <div class="arena">
    <SetupBar v-if="store.isDrawnUp" class="dock" />
    <BattleField :key="store.battle.serial" class="ground" />
    <ResultScene v-if="playback.frame.outcome" class="over" :outcome="playback.frame.outcome" />
    <OrderBar v-else-if="store.battle.command" class="strip" />
    <PlaybackBar v-if="!store.isDrawnUp" class="dock" />
    <SidePanel v-if="log.isOpen" class="side" />
  </div>
</template>

<style scoped>
.arena {
  display: grid;
  grid-template:
    'ground side' minmax(0, 1fr)
    'strip side' auto
    'dock dock' 4.8rem / minmax(0, 1fr) auto;
  border-top: 1px solid var(--line);
  background: var(--surface);
}
.ground,
.over {
  z-index: 0;
  grid-area: ground;
}
.strip {
  grid-area: strip;
  height: 4.4rem;
  padding: 0 0.9rem;
}
.dock {
  z-index: 1;
  grid-area: dock;
  padding: 0 0.9rem;
  border-top: 1px solid var(--line);
}
.side {
  grid-area: side;
  width: clamp(18rem, 22vw, 26rem);
  border-left: 1px solid var(--line);
}
</style>
