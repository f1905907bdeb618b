<script setup lang="ts">
import { computed } from 'vue';
import AppButton from '../../common/AppButton.vue';
import AppDialog from '../../common/AppDialog.vue';
import { send } from '../../common/send';
import { t } from '../../common/texts';
import { useFarm } from '../store';
import { useAnswer } from '../useAnswer';
import BestScores from './BestScores.vue';
import WorthChart from './WorthChart.vue';

defineEmits<{ close: [] }>();

const farm = useFarm();
const f = computed(() => t.value.farm);
const year = useAnswer(() => send('farm.year'));

const figures = computed((): [string, number][] => {
  if (!year.value) return [];
  const { year: words, terms } = f.value;
  return [
    [words.score, year.value.score],
    [words.parScore, year.value.par],
    [terms.sales, year.value.sales],
    [terms.level, year.value.level],
    [terms.orders, year.value.orders],
  ];
});
</script>

<template>
  <AppDialog :title="f.year.title" :width="48" @close="$emit('close')">
    <div v-if="year" class="year">
      <div class="verdict">
        <span class="grade" role="img" :aria-label="`${f.year.grade} ${year.grade}`">{{
          year.grade
        }}</span>
        <div>
          <h3>{{ f.year.share(year.share) }}</h3>
          <p>{{ f.year.verdicts[year.grade] }}</p>
        </div>
      </div>
      <dl>
        <div v-for="[label, value] in figures" :key="label">
          <dt class="soft small">{{ label }}</dt>
          <dd>{{ f.wholeCoins(value) }}</dd>
        </div>
      </dl>
      <WorthChart
        class="chart"
        :days="year.worth.map((_, index) => index + 1)"
        :worth="year.worth"
        :par="year.parWorth"
      />
      <BestScores :rules="farm.view.rules" />
    </div>
    <p v-else class="soft">{{ f.thinking }}</p>
    <template #actions>
      <AppButton @click="$emit('close')">{{ f.playOn }}</AppButton>
      <AppButton look="primary" @click="farm.dialog = 'new'">{{ f.startAgain }}</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.year {
  display: grid;
  gap: 0.8rem;
}
.verdict {
  display: flex;
  align-items: center;
  gap: 1rem;
}
.grade {
  display: grid;
  flex: none;
  width: 4.4rem;
  height: 4.4rem;
  border: 0.35rem double #fff3c9;
  border-radius: 50%;
  background: #eab744;
  box-shadow: 0 0 0 0.15rem #c58f1c;
  color: #45300a;
  font: 700 2.6rem/1 var(--font-heading);
  place-items: center;
}
h3 {
  font-size: 1.6rem;
}
dl {
  display: flex;
  justify-content: space-between;
  padding: 0.5rem 1rem;
  border-radius: var(--radius);
  background: var(--accent-soft);
}
dd {
  font-size: 1.25rem;
  font-weight: 600;
}
.chart {
  height: 14rem;
}
</style>
