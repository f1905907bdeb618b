<script setup lang="ts">
import { computed } from 'vue';
import AppButton from '../../common/AppButton.vue';
import AppChoice from '../../common/AppChoice.vue';
import { t } from '../../common/texts';
import EnlargeBarn from '../EnlargeBarn.vue';
import FarmPicture from '../FarmPicture.vue';
import ProgressBar from '../ProgressBar.vue';
import { useFarm } from '../store';
import GoodRow from './GoodRow.vue';
import QuantityPicker from './QuantityPicker.vue';

const farm = useFarm();
const f = computed(() => t.value.farm);
const barn = computed(() => farm.view.barn);

const standing = computed({
  get: () => barn.value.standingPercent ?? 'off',
  set: (choice) =>
    void farm.play({ type: 'autosellAll', percent: choice === 'off' ? undefined : choice }),
});
const standingOptions = computed((): { value: number | 'off'; label: string }[] => [
  { value: 'off', label: f.value.barn.off },
  { value: 0, label: f.value.barn.anyPrice },
  ...(farm.isSeasons ? [40, 60, 80] : []).map((value) => ({
    value,
    label: `≥ ${t.value.format.percent(value / 100)}`,
  })),
]);
</script>

<template>
  <div class="head">
    <div v-if="barn.capacity" class="room">
      <div class="small">
        {{ f.barn.holds(barn.total, barn.capacity) }}
        <ProgressBar :value="barn.total" :of="barn.capacity" />
      </div>
      <EnlargeBarn />
    </div>
    <AppChoice
      v-model="standing"
      small
      :label="f.barn.standing"
      :data-hint="farm.isSeasons ? f.barn.standingHint : undefined"
      :options="standingOptions"
    />
    <AppButton
      v-if="barn.sale.command.type === 'surplus'"
      small
      :hint="f.barn.sellAllHint"
      @click="farm.play({ type: 'sell' })"
    >
      {{ f.command({ type: 'sell' }) }} <FarmPicture id="coin" /> {{ f.coins(barn.takings) }}
    </AppButton>
  </div>
  <template v-if="barn.goods.length > 0">
    <QuantityPicker of="barn" />
    <ul>
      <GoodRow v-for="good in barn.goods" :key="good.id" :good="good" />
    </ul>
  </template>
  <p v-else class="empty soft">{{ f.barn.empty }}</p>
</template>

<style scoped>
.head {
  display: grid;
  gap: 0.5rem;
  padding: 0.6rem 0.8rem;
  border-bottom: 1px solid var(--line);
}
.room {
  display: flex;
  align-items: center;
  gap: 0.7rem;
}
.room > div {
  flex: 1;
}
.empty {
  padding: 2rem;
  text-align: center;
}
</style>
