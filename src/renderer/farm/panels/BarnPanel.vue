<script setup lang="ts">
import { computed } from 'vue';
import { t } from '../../common/texts';
import EnlargeBarn from '../EnlargeBarn.vue';
import ProgressBar from '../ProgressBar.vue';
import { useFarm } from '../store';
import GoodRow from './GoodRow.vue';
import QuantityPicker from './QuantityPicker.vue';

const farm = useFarm();
const barn = computed(() => farm.view.barn);
</script>

<template>
  <div v-if="barn.capacity" class="farm-section">
    <div class="small">
      {{ t.farm.barn.holds(barn.total, barn.capacity) }}
      <ProgressBar :value="barn.total" :of="barn.capacity" />
    </div>
    <EnlargeBarn />
  </div>
  <template v-if="barn.goods.length > 0">
    <QuantityPicker of="barn" class="farm-tools" />
    <ul>
      <GoodRow v-for="good in barn.goods" :key="good.id" :good="good" />
    </ul>
  </template>
  <p v-else class="empty soft">{{ t.farm.barn.empty }}</p>
</template>

<style scoped>
.empty {
  padding: 2rem;
  text-align: center;
}
</style>
