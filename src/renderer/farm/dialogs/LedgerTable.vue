<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import AppButton from '../../common/AppButton.vue';
import { send } from '../../common/send';
import { t } from '../../common/texts';
import { useAnswer } from '../useAnswer';

const PAGE = 100;

const f = computed(() => t.value.farm);
const rows = useAnswer(() => send('farm.ledger'));
const limit = shallowRef(PAGE);
const shown = computed(() => rows.value?.slice(-limit.value).reverse() ?? []);
</script>

<template>
  <table class="figures small">
    <thead>
      <tr>
        <th v-for="column in f.ledger.columns" :key="column">{{ column }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(row, index) in shown" :key="index">
        <td>{{ row.day ?? (row.kind === 'opening' ? '' : f.ledger.earlier) }}</td>
        <td>{{ f.ledger.kinds[row.kind] }}</td>
        <td>{{ row.item && f.names[row.item] }}</td>
        <td>{{ row.count && t.format.number(row.count) }}</td>
        <td>{{ t.format.fixed(row.amount, 2) }}</td>
        <td>{{ t.format.fixed(row.balance, 2) }}</td>
      </tr>
    </tbody>
  </table>
  <AppButton
    v-if="rows && rows.length > limit"
    look="quiet"
    data-repeats
    @click="limit += PAGE * 3"
  >
    {{ f.books.more }}
  </AppButton>
</template>

<style scoped>
tr > :nth-child(-n + 3) {
  text-align: left;
}
</style>
