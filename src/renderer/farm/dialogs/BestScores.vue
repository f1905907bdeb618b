<script setup lang="ts">
import type { Rules } from '#shared/farm/catalog';
import { send } from '../../common/send';
import { t } from '../../common/texts';
import { useAnswer } from '../useAnswer';

const { rules, most = 10 } = defineProps<{ rules: Rules; most?: number }>();
const scores = useAnswer(() => send('farm.scores', rules));
</script>

<template>
  <table v-if="scores?.length" class="figures small">
    <thead>
      <tr>
        <th>{{ t.farm.year.best }}</th>
        <th>{{ t.common.seed.label }}</th>
        <th>{{ t.farm.terms.profit }}</th>
        <th>{{ t.farm.year.grade }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(entry, index) in scores.slice(0, most)" :key="index">
        <td>{{ index + 1 }}. {{ t.farm.starts[entry.start] }}</td>
        <td class="selectable seed">{{ entry.seed }}</td>
        <td>{{ t.farm.wholeCoins(entry.score) }}</td>
        <td>{{ entry.grade }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.seed {
  overflow-wrap: anywhere;
}
</style>
