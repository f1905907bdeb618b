<script setup lang="ts">
import { computed } from 'vue';
import { figureOf } from '#shared/battle/figures';
import type { Odds } from '#shared/battle/odds';
import { MATCHUPS } from '#shared/battle/races';
import AppButton from '../../common/AppButton.vue';
import LineChart, { type Series } from '../../common/LineChart.vue';
import SelectField from '../../common/SelectField.vue';
import { t } from '../../common/texts';
import RunBar from './RunBar.vue';
import { useLab } from './store';

const lab = useLab();
const run = computed(() => lab.results.sweep);
const figureName = computed(() =>
  run.value ? t.value.battle.figure(figureOf(run.value.figure)) : '',
);

const series = computed((): Series[] => {
  if (!run.value) return [];
  const { points, matchup } = run.value;
  const line = (side: 'light' | 'dark', rate: (odds: Odds) => number): Series => ({
    label: t.value.battle.lab.winRateOf(matchup[side]),
    values: points.map(({ odds }) => rate(odds)),
    color: `var(--${matchup[side]})`,
    dashed: side === 'dark',
  });
  return [line('light', (odds) => odds.lightRate), line('dark', (odds) => odds.darkRate)];
});

const percent = (share: number): string => t.value.format.percent(share, 1);
</script>

<template>
  <div class="sweep">
    <RunBar kind="sweep">
      <SelectField
        v-model="lab.sweep.matchup"
        :label="t.battle.lab.matchup"
        :options="MATCHUPS.map((matchup, value) => ({ value, label: t.battle.matchup(matchup) }))"
      />
      <SelectField
        v-model="lab.sweep.figure"
        :label="t.battle.lab.figure"
        :options="
          lab.figures.map((figure) => ({ value: figure.id, label: t.battle.figure(figure) }))
        "
      />
      <label v-for="end in ['from', 'to'] as const" :key="end" class="field">
        <span>{{ t.battle.lab[end] }}</span>
        <input v-model="lab.sweep[end]" class="input" size="4" inputmode="decimal" />
      </label>
    </RunBar>
    <LineChart
      v-if="run?.points.length"
      :label="`${t.battle.matchup(run.matchup)}: ${figureName}`"
      :x="run.points.map(({ value }) => value)"
      :series="series"
      :format-x="(value) => t.format.number(value)"
      :format-y="(share) => t.format.percent(share)"
      :y-range="[0, 1]"
    />
    <p v-else class="empty soft">{{ t.battle.lab.sweepEmpty }}</p>
    <div v-if="run?.state === 'done'" class="verdict" role="status">
      <template v-if="run.fair">
        <p>
          <b>{{ t.battle.lab.fair(figureName, t.format.number(run.fair.value)) }}</b><br />
          {{
            t.battle.lab.fairRates(
              percent(run.fair.odds.lightRate),
              percent(run.fair.odds.darkRate),
            )
          }}
        </p>
        <AppButton small @click="lab.setFigure(run.figure, run.fair.value)">{{
          t.battle.lab.useFair
        }}</AppButton>
      </template>
      <p v-else>{{ t.battle.lab.noFair }}</p>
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
.empty {
  place-self: center;
  max-width: 24rem;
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
