<script setup lang="ts">
import { computed } from 'vue';
import { figureOf } from '#shared/battle/figures';
import { RATE_DECIMALS, roundedRates, type Odds } from '#shared/battle/odds';
import { MATCHUPS, SIDES } from '#shared/battle/races';
import AppButton from '../../common/AppButton.vue';
import LineChart, { type Series } from '../../common/LineChart.vue';
import SelectField from '../../common/SelectField.vue';
import { t } from '../../common/texts';
import FaceOff from './FaceOff.vue';
import RunBar from './RunBar.vue';
import { useLab } from './store';

const lab = useLab();
const run = computed(() => lab.results.sweep);
const figureName = computed(() =>
  run.value ? t.value.battle.figure(figureOf(run.value.asked.figure)) : '',
);

const series = computed((): Series[] => {
  if (!run.value) return [];
  const { points, asked } = run.value;
  return SIDES.map((side) => ({
    label: t.value.battle.lab.winRateOf(asked.matchup[side]),
    values: points.map(({ odds }) => roundedRates(odds)[side]),
    color: `var(--${asked.matchup[side]})`,
    dashed: side === 'dark',
  }));
});

const percent = (share: number): string => t.value.format.percent(share, RATE_DECIMALS);

function fairRates(odds: Odds): string {
  const { light, dark } = roundedRates(odds);
  return t.value.battle.lab.fairRates(percent(light), percent(dark));
}
</script>

<template>
  <div class="sweep">
    <RunBar kind="sweep">
      <SelectField
        v-model="lab.form.sweep.matchup"
        :label="t.battle.lab.matchup"
        :options="MATCHUPS.map((matchup, value) => ({ value, label: t.battle.matchup(matchup) }))"
      />
      <SelectField
        v-model="lab.form.sweep.figure"
        :label="t.battle.lab.figure"
        :options="
          lab.figures.map((figure) => ({ value: figure.id, label: t.battle.figure(figure) }))
        "
      />
      <label v-for="end in ['from', 'to'] as const" :key="end" class="field">
        <span>{{ t.battle.lab[end] }}</span>
        <input v-model="lab.form.sweep[end]" class="input" size="4" inputmode="decimal" />
      </label>
    </RunBar>
    <LineChart
      v-if="run?.points.length"
      :label="`${t.battle.matchup(run.asked.matchup)}: ${figureName}`"
      :x="run.points.map(({ value }) => value)"
      :series="series"
      :format-x="(value) => t.format.number(value)"
      :format-y="percent"
      :format-tick="t.format.percent"
      :class="{ stale: lab.isStale('sweep') }"
      :y-range="[0, 1]"
    />
    <FaceOff v-else class="empty" :matchup="lab.matchup"
      ><p class="soft">{{ t.battle.lab.sweepEmpty }}</p></FaceOff
    >
    <div v-if="run?.finding" class="verdict" role="status">
      <template v-if="run.finding.kind === 'fair'">
        <p>
          <b>{{ t.battle.lab.fair(figureName, t.format.number(run.finding.point.value)) }}</b><br />
          {{ fairRates(run.finding.point.odds) }}
        </p>
        <AppButton small @click="lab.setFigure(run.asked.figure, run.finding.point.value)">
          {{ t.battle.lab.useFair }}
        </AppButton>
      </template>
      <p v-else-if="run.finding.kind === 'lead'">
        {{ t.battle.lab.lead(run.asked.matchup[run.finding.side]) }}
      </p>
      <p v-else>{{ t.battle.lab.drawn }}</p>
    </div>
  </div>
</template>

<style scoped>
.sweep {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: 0.6rem;
  height: 100%;
  padding: 0.6rem 0.8rem 0.8rem;
}
.stale {
  filter: grayscale(1);
}
.empty {
  place-self: center;
  width: min(100%, 40rem);
  height: 12rem;
}
.empty p {
  margin: auto;
  text-align: center;
}
.verdict {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 1rem;
  padding: 0.6rem 0.8rem;
  border-radius: var(--radius);
  background: var(--accent-soft);
}
</style>
