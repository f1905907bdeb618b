<script setup lang="ts">
import { computed } from 'vue';
import { RATE_DECIMALS, roundedRates, type Odds } from '#shared/battle/odds';
import IconTypical from '~icons/lucide/play';
import IconUpset from '~icons/lucide/zap';
import AppButton from '../../common/AppButton.vue';
import { t } from '../../common/texts';
import { useBattle } from '../store';
import FaceOff from './FaceOff.vue';

/** One setup's figures. It names its `rules` when it shares its card, and is then more compact. */
const { odds } = defineProps<{ odds: Odds; rules?: 'standard' | 'edited' }>();
const store = useBattle();

const percent = (share: number): string => t.value.format.percent(share, RATE_DECIMALS);
const rates = computed(() => roundedRates(odds));
const favourite = computed(() => {
  if (odds.lightWins === odds.darkWins) return undefined;
  return odds.lightWins > odds.darkWins ? 'light' : 'dark';
});
const tallest = computed(() => Math.max(...odds.histogram.bands));
const examples = computed(() => {
  const { typical, upset, noUpset, nonePlayed } = t.value.battle.lab;
  return [
    { label: typical, icon: IconTypical, seed: odds.typical, whyNot: nonePlayed },
    { label: upset, icon: IconUpset, seed: odds.upset, whyNot: noUpset },
  ];
});
</script>

<template>
  <div class="odds-result small" :class="rules ?? 'alone'">
    <div class="rates">
      <b :data-race="odds.setup.light">{{ percent(rates.light) }}</b>
      <span :class="rules === 'edited' ? 'badge' : 'soft'">
        {{ rules ? t.battle.lab[rules] : t.battle.lab.played(odds.battles) }}
      </span>
      <b :data-race="odds.setup.dark">{{ percent(rates.dark) }}</b>
    </div>
    <div class="bar">
      <i :data-race="odds.setup.light" :style="{ width: `${odds.lightRate * 100}%` }" />
      <i :data-race="odds.setup.dark" :style="{ width: `${odds.darkRate * 100}%` }" />
    </div>
    <div class="details">
      <p class="soft">
        {{ t.battle.lab.interval }}: {{ odds.interval.map(percent).join('–') }}
        <template v-if="odds.draws > 0"> · {{ t.battle.lab.draws(percent(rates.draw)) }}</template>
        <br />
        {{ t.battle.lab.length(t.format.number(odds.meanMoves, 1), ...odds.usualMoves) }}
      </p>
      <FaceOff v-if="!rules" :matchup="odds.setup" :favourite="favourite">
        <div class="histogram" aria-hidden="true">
          <i
            v-for="(count, band) in odds.histogram.bands"
            :key="band"
            :style="{ height: `${(100 * count) / tallest}%` }"
          />
        </div>
        <div class="axis soft">
          <span>{{ t.format.number(odds.histogram.shortest) }}</span>
          {{ t.battle.lab.lengths }}
          <span>{{ t.format.number(odds.histogram.longest) }}</span>
        </div>
      </FaceOff>
      <div class="examples">
        <AppButton
          v-for="{ label, icon, seed, whyNot } in examples"
          :key="label"
          small
          :icon="icon"
          :label="label"
          :why-not="seed ? undefined : whyNot"
          @click="store.start({ ...odds.setup, seed })"
        >
          <template v-if="!rules" #default>{{ label }}</template>
        </AppButton>
      </div>
    </div>
  </div>
</template>

<style scoped>
.odds-result {
  display: flex;
  flex: 1;
  flex-direction: column;
  justify-content: center;
  gap: 0.2rem;
}
.rates,
.bar,
.details {
  display: flex;
  align-items: center;
  justify-content: space-between;
}
.rates b {
  color: var(--race);
  font-size: 1.15rem;
}
.alone .rates b {
  font-size: 1.45rem;
}
.bar {
  position: relative;
  gap: 2px;
  overflow: hidden;
  border-radius: 1rem;
  background: var(--surface-sunken);
  height: 0.6rem;
}
.bar i {
  height: 100%;
  background: var(--race);
}
/* The mark of an even fight. */
.bar::after {
  position: absolute;
  inset: 0 auto 0 50%;
  border-left: 1px solid var(--surface);
  content: '';
}
p {
  font-size: 0.78rem;
}
.alone .details {
  flex: 1;
  flex-direction: column;
  align-items: stretch;
  gap: 0.4rem;
}
.histogram {
  display: flex;
  flex: 1 0 2rem;
  align-items: end;
  gap: 2px;
  border-bottom: 1px solid var(--line-strong);
}
.histogram i {
  flex: 1;
  border-radius: 2px 2px 0 0;
  background: color-mix(in srgb, var(--ink) 22%, transparent);
}
.axis {
  display: flex;
  justify-content: space-between;
  font-size: 0.72rem;
}
.examples {
  display: flex;
  gap: 0.25rem;
}
</style>
