<script setup lang="ts">
import { computed } from 'vue';
import { RUNG_IDS } from '#shared/battle/ladder';
import type { Outcome } from '#shared/battle/views';
import IconLaurels from '~icons/game-icons/laurels-trophy';
import IconGrave from '~icons/game-icons/tombstone';
import IconTurn from '~icons/lucide/trending-up';
import IconClose from '~icons/lucide/x';
import AppButton from '../../common/AppButton.vue';
import { useView } from '../../common/bridge';
import { t } from '../../common/texts';
import { useBattle } from '../store';
import { estimateIn } from './estimate';
import { usePlayback } from './playback';
import StatisticsTable from './StatisticsTable.vue';

const { outcome } = defineProps<{ outcome: Outcome }>();
defineEmits<{ close: [] }>();
const store = useBattle();
const playback = usePlayback();
const forecast = useView('battle.chances');

const race = computed(() =>
  outcome.winner === 'draw' ? undefined : store.battle.setup[outcome.winner],
);
const title = computed(() =>
  outcome.fate ? t.value.battle.result[outcome.fate] : store.narrator.result(outcome.winner),
);
const summary = computed(() => {
  const { log, result } = t.value.battle;
  const { move, position } = playback.frame;
  const word = outcome.fate === 'defeat' ? result.summaryOfDefeat : log.summary;
  return word(move?.round ?? 0, position, outcome.survivors);
});
const verdict = computed(() =>
  forecast.value.serial === playback.frame.serial ? forecast.value.verdict : undefined,
);
const nextRung = computed(() => {
  const { rung } = store.battle;
  return rung && outcome.fate === 'victory' ? RUNG_IDS[RUNG_IDS.indexOf(rung) + 1] : undefined;
});
const upset = computed(() => {
  const { oneIn, rarest } = t.value.battle.result;
  if (!verdict.value?.isUpset) return undefined;
  return verdict.value.atStart > 0 ? oneIn(Math.round(100 / verdict.value.atStart)) : rarest;
});

const percent = (chance: number): string => estimateIn(t.value.format, chance);
</script>

<template>
  <section class="result" :aria-label="t.battle.result.title" :data-race="race">
    <div class="head">
      <IconGrave v-if="outcome.fate === 'defeat'" class="emblem soft" aria-hidden="true" />
      <IconLaurels v-else-if="race" class="emblem laurels" aria-hidden="true" />
      <div class="words">
        <h2>{{ title }}</h2>
        <p class="small">
          {{ summary }}
          <b v-if="store.battle.rung && store.battle.delegated && outcome.fate === 'victory'">
            {{ t.battle.command.noRecord }}
          </b>
          <br />
          <template v-if="race && verdict">
            {{ t.battle.result.odds(race, percent(verdict.atStart), percent(verdict.lowest)) }}
            <b v-if="upset">{{ upset }}</b>
          </template>
          <template v-else-if="race">{{ t.battle.result.weighing }}</template>
        </p>
      </div>
      <AppButton
        look="quiet"
        :icon="IconClose"
        :label="t.battle.result.hide"
        @click="$emit('close')"
      />
    </div>
    <StatisticsTable :statistics="outcome.statistics" />
    <div class="actions">
      <AppButton
        v-if="race && verdict?.turningPoint"
        small
        :icon="IconTurn"
        @click="playback.pauseAt(verdict.turningPoint.position)"
      >
        {{
          t.battle.result.turningPoint(
            race,
            verdict.turningPoint.position,
            percent(verdict.turningPoint.before),
            percent(verdict.turningPoint.after),
          )
        }}
      </AppButton>
      <AppButton
        v-if="store.battle.rung"
        class="again"
        small
        @click="store.climb(store.battle.rung)"
      >
        {{ t.battle.result.again }}
      </AppButton>
      <AppButton v-if="nextRung" look="primary" small @click="store.climb(nextRung)">
        {{ t.battle.result.nextRung }}
      </AppButton>
    </div>
  </section>
</template>

<style scoped>
.result {
  position: absolute;
  z-index: 3;
  inset: 0;
  display: grid;
  grid-template: auto minmax(0, 1fr) minmax(1.85rem, auto) / minmax(0, 1fr);
  gap: 0.5rem;
  padding: 0.7rem 0.8rem;
  background: linear-gradient(
      color-mix(in srgb, var(--race-deep, gray) 22%, transparent),
      transparent 9rem
    )
    var(--surface);
  /* The last blow is seen to land first. */
  animation: appear calc(var(--beat) * 0.5) calc(var(--beat) * 1.4) backwards;
}
.head {
  display: flex;
  align-items: start;
  gap: 0.8rem;
}
.emblem {
  font-size: 3.2rem;
}
.laurels {
  color: var(--gold);
}
.words {
  flex: 1;
}
h2 {
  color: var(--race);
  font-size: 2rem;
}
.actions {
  display: flex;
  flex-wrap: wrap;
  gap: 0.5rem;
}
.again {
  margin-left: auto;
}
@keyframes appear {
  from {
    visibility: hidden;
    opacity: 0;
  }
}
</style>
