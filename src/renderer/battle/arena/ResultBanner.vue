<script setup lang="ts">
import { computed } from 'vue';
import type { Outcome } from '#shared/battle/views';
import IconTurn from '~icons/lucide/trending-up';
import AppButton from '../../common/AppButton.vue';
import { useView } from '../../common/bridge';
import { t } from '../../common/texts';
import { useBattle } from '../store';
import { estimateIn } from './estimate';
import { usePlayback } from './playback';

const { outcome } = defineProps<{ outcome: Outcome }>();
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
  if (outcome.yielded) return result.summaryOfYield(move?.round ?? 1);
  const word = outcome.fate === 'defeat' ? result.summaryOfDefeat : log.summary;
  return word(move?.round ?? 0, position, outcome.survivors);
});
const verdict = computed(() =>
  forecast.value.serial === playback.frame.serial ? forecast.value.verdict : undefined,
);
const upset = computed(() => {
  const { oneIn, rarest } = t.value.battle.result;
  if (!verdict.value?.isUpset) return undefined;
  return verdict.value.atStart > 0 ? oneIn(Math.round(100 / verdict.value.atStart)) : rarest;
});

const turningPoint = computed(() => {
  const point = verdict.value?.turningPoint;
  if (!race.value || !point) return undefined;
  const { turningPoint, turningToss } = t.value.battle.result;
  const [before, after] = [percent(point.before), percent(point.after)];
  const words = point.byToss
    ? turningToss(race.value, point.byToss, before, after)
    : turningPoint(race.value, point.position, before, after);
  return { position: point.position, words };
});

const percent = (chance: number): string => estimateIn(t.value.format, chance);
</script>

<template>
  <div class="banner" :class="{ lost: !race || outcome.fate === 'defeat' }" :data-race="race">
    <h2>
      <span>{{ title }}</span>
    </h2>
    <div class="story plaque small">
      <p>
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
      <AppButton
        v-if="turningPoint"
        small
        :icon="IconTurn"
        @click="playback.pauseAt(turningPoint.position)"
        >{{ turningPoint.words }}</AppButton
      >
    </div>
  </div>
</template>

<style scoped>
.banner {
  --cloth: var(--race-deep);
  --trim: #ffd75e;
  display: grid;
  justify-items: center;
  gap: 0.4rem;
  animation: unfurl 0.35s ease-out;
}
.lost {
  --cloth: #37323f;
  --trim: #8d8598;
}
/* A ribbon with forked ends; the heading is its trim. */
h2,
h2 span {
  clip-path: polygon(0 0, 100% 0, calc(100% - 1.1rem) 50%, 100% 100%, 0 100%, 1.1rem 50%);
}
h2 {
  padding: 0.18rem 0.3rem;
  background: var(--trim);
}
h2 span {
  display: block;
  padding: 0.1rem 2.2rem 0.2rem;
  background: var(--cloth);
  color: #fff6e2;
  font-size: 2.1rem;
  font-weight: 800;
}
.story {
  display: grid;
  justify-items: center;
  gap: 0.3rem;
  max-width: 38rem;
  padding: 0.35rem 0.9rem 0.45rem;
  text-align: center;
}
@keyframes unfurl {
  from {
    opacity: 0;
    translate: 0 -1rem;
  }
}
</style>
