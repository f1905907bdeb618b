<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue';
import { MAX_QUANTITY } from '#shared/farm/limits';
import type { Quantities, Quantity } from '#shared/farm/views';
import { parseWholeNumber } from '#shared/wholeNumber';
import AppChoice from '../../common/AppChoice.vue';
import { report } from '../../common/notices';
import { send } from '../../common/send';
import { t } from '../../common/texts';
import { useFarm } from '../store';

/** The quantity for every button below it. The main process prices them all for it. */
const props = defineProps<{ of: keyof Quantities }>();

const farm = useFarm();
const PRESETS = [1, 5, 10, 25];

const quantity = computed({
  get: () => farm.view.quantities[props.of],
  set: (wanted: Quantity) => void send('farm.quantity', { of: props.of, quantity: wanted }),
});
const options = computed((): { value: Quantity; label: string }[] => [
  ...PRESETS.map((value) => ({ value, label: `×${value}` })),
  { value: 'max', label: t.value.farm.shop.max },
]);

const typed = shallowRef('');
const showQuantity = (): void =>
  void (typed.value = quantity.value === 'max' ? '' : String(quantity.value));
watch(quantity, showQuantity, { immediate: true });
const parsed = computed(() => parseWholeNumber(typed.value, 1, MAX_QUANTITY));

function onInput(): void {
  if (parsed.value.ok) quantity.value = parsed.value.value;
}

function onChange(): void {
  if (!report(parsed.value).ok) showQuantity();
}
</script>

<template>
  <div class="farm-tools picker">
    <AppChoice
      v-model="quantity"
      small
      hide-label
      :label="t.farm.shop.quantity"
      :options="options"
    />
    <input
      v-model="typed"
      class="input small"
      inputmode="numeric"
      :aria-label="t.farm.shop.otherQuantity"
      :aria-invalid="typed !== '' && !parsed.ok"
      :data-hint="t.farm.shop.otherQuantity"
      @input="onInput"
      @change="onChange"
    />
  </div>
</template>

<style scoped>
.picker {
  display: grid;
  grid-template-columns: 1fr 4.5rem;
  gap: 0.5rem;
}
.input {
  min-height: 1.85rem;
  text-align: right;
}
</style>
