<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import type { GoodId } from '#shared/farm/catalog';
import { RULE_SETS } from '#shared/farm/ruleSets';
import LineChart from '../../common/LineChart.vue';
import { named } from '../../common/options';
import SelectField from '../../common/SelectField.vue';
import { send } from '../../common/send';
import { t } from '../../common/texts';
import { useFarm } from '../store';
import { useAnswer } from '../useAnswer';

const farm = useFarm();
const f = computed(() => t.value.farm);
const good = shallowRef<GoodId>(farm.charted ?? farm.view.barn.goods[0]?.id ?? 'egg');
const prices = useAnswer(() => send('farm.prices', good.value));
</script>

<template>
  <div class="prices">
    <div class="choice">
      <SelectField
        v-model="good"
        class="good"
        :label="f.terminal.product"
        hide-label
        :options="named(RULE_SETS[farm.view.rules].items.good, f.names)"
      />
      <p class="soft small">{{ f.books.pricesNote }}</p>
    </div>
    <LineChart
      v-if="prices"
      :label="`${f.terms.price}: ${f.names[good]}`"
      :x="prices.days"
      :series="[
        { label: f.terms.price, values: prices.actual, color: 'var(--accent)' },
        { label: f.books.seasonal, values: prices.seasonal, color: 'var(--gold)', dashed: true },
      ]"
      :format-x="String"
      :format-y="(value) => t.format.fixed(value, 2)"
    />
  </div>
</template>

<style scoped>
.prices {
  display: grid;
  grid-template-rows: auto minmax(0, 1fr);
  gap: 0.5rem;
}
.choice {
  display: flex;
  align-items: center;
  gap: 0.8rem;
}
.good {
  flex: none;
}
</style>
