<script setup lang="ts">
import { computed, defineAsyncComponent, ref, watch, watchEffect } from 'vue';
import AppTabs from '../../common/AppTabs.vue';
import { useIsShown, useKeys } from '../../common/keys';
import { announce } from '../../common/notices';
import { t } from '../../common/texts';
import { useBattle } from '../store';
import BattleField from './BattleField.vue';
import ChanceTimeline from './ChanceTimeline.vue';
import MoveCaption from './MoveCaption.vue';
import MoveLog from './MoveLog.vue';
import OrderBar from './OrderBar.vue';
import { usePlayback } from './playback';
import PlaybackBar from './PlaybackBar.vue';
import SetupBar from './SetupBar.vue';
import { soundMove } from './sounds';

const RecentList = defineAsyncComponent(() => import('./RecentList.vue'));
const ResultCard = defineAsyncComponent(() => import('./ResultCard.vue'));

/** The part of a beat that a blow spends on its way. */
const FLIGHT = 0.35;

const store = useBattle();
const playback = usePlayback();
const isShown = useIsShown();
const isResultHidden = ref(false);
const tab = ref<'log' | 'recent'>('log');
const tabs = computed(() => [
  { id: 'log' as const, label: t.value.battle.moves.title },
  { id: 'recent' as const, label: t.value.battle.recent.title },
]);
const timing = computed(() => ({
  '--beat': `${playback.isActed ? playback.beatMs : 0}ms`,
  '--flight': `${playback.isActed ? playback.beatMs * FLIGHT : 0}ms`,
}));
const outcome = computed(() => (isResultHidden.value ? undefined : playback.frame.outcome));

watchEffect(() => (playback.isOnScreen = isShown.value));

watch(
  () => playback.frame,
  ({ move, turn, outcome, serial }, before) => {
    const { narrator } = store;
    isResultHidden.value = false;
    if (serial !== before.serial) tab.value = 'log';
    const isCheered =
      outcome !== undefined && outcome.winner !== 'draw' && outcome.fate !== 'defeat';
    if (move && playback.isActed) soundMove(move, isCheered, (playback.beatMs * FLIGHT) / 1000);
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
});
</script>

<template>
  <div class="arena" :style="timing">
    <SetupBar class="setup" />
    <div class="stage card">
      <BattleField :inert="Boolean(outcome)" />
      <OrderBar v-if="store.battle.command && !playback.frame.outcome" class="strip" />
      <MoveCaption v-else class="strip" :inert="Boolean(outcome)" />
      <ResultCard v-if="outcome" :outcome="outcome" @close="isResultHidden = true" />
    </div>
    <div class="controls card">
      <ChanceTimeline />
      <PlaybackBar />
    </div>
    <AppTabs v-model="tab" class="side card" :label="t.battle.moves.panel" :tabs="tabs">
      <template #log><MoveLog /></template>
      <template #recent><RecentList /></template>
    </AppTabs>
  </div>
</template>

<style scoped>
.arena {
  display: grid;
  grid-template:
    'setup setup' auto
    'stage side' minmax(0, 1fr)
    'controls side' auto / minmax(0, 1fr) clamp(18rem, 25%, 26rem);
  gap: 0.6rem;
}
.setup {
  grid-area: setup;
}
.stage {
  position: relative;
  display: grid;
  grid-area: stage;
  grid-template: minmax(0, 1fr) 4.4rem / minmax(0, 1fr);
  overflow: hidden;
}
.strip {
  display: flex;
  align-items: center;
  gap: 0.5rem;
  padding: 0 0.7rem;
  border-top: 1px solid var(--line);
}
.controls {
  display: grid;
  grid-area: controls;
  gap: 0.4rem;
  padding: 0.6rem 0.7rem 0.5rem;
}
.side {
  grid-area: side;
  overflow: hidden;
}
</style>
