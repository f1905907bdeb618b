<script setup lang="ts">
import { computed } from 'vue';
import LineChart, { type Series } from '../../common/LineChart.vue';
import { t } from '../../common/texts';

/** Net worth on each of `days`, against par for those of them that are in the first year. */
const props = defineProps<{ days: number[]; worth: number[]; par?: number[] }>();

const series = computed((): Series[] => {
  const own = { label: t.value.farm.terms.netWorth, values: props.worth, color: 'var(--accent)' };
  const values = props.days.map((day) => props.par?.[day - 1] ?? null);
  if (values.every((value) => value === null)) return [own];
  return [own, { label: t.value.farm.year.par, values, color: 'var(--gold)', dashed: true }];
});
</script>

<template>
  <LineChart
    :label="t.farm.terms.netWorth"
    :x="days"
    :series="series"
    :format-x="String"
    :format-y="t.farm.wholeCoins"
  />
</template>
