<script setup lang="ts">
import { computed, onUnmounted, shallowRef, useTemplateRef, watch } from 'vue';
import { MAX_QUANTITY } from '#shared/farm/limits';
import type { Quantities, Quantity } from '#shared/farm/views';
import { parseWholeNumber } from '#shared/numbers';
import AppChoice from '../../common/AppChoice.vue';
import { send } from '../../common/send';
import { t } from '../../common/texts';
import { because, useFarm } from '../store';

/** The quantity for every button below it. The main process prices them all for it. */
const props = defineProps<{ of: keyof Quantities }>();

const farm = useFarm();
const PRESETS = [1, 5, 10, 25];

const typed = shallowRef('');
const field = useTemplateRef('field');

const quantity = computed({
  // No preset is on while the field is wrong, so that any of them mends it.
  get: (): Quantity => (farm.mistyped ? 0 : farm.view.quantities[props.of]),
  set(wanted: Quantity) {
    farm.mistyped = undefined;
    void send('farm.quantity', { of: props.of, quantity: wanted });
  },
});
const options = computed((): { value: Quantity; label: string }[] => [
  ...PRESETS.map((value) => ({ value, label: `×${value}` })),
  { value: 'max', label: t.value.farm.shop.max },
]);

watch(
  quantity,
  (chosen) => {
    if (!farm.mistyped && document.activeElement !== field.value)
      typed.value = chosen === 'max' ? '' : String(chosen);
  },
  { immediate: true },
);
onUnmounted(() => (farm.mistyped = undefined));

function onInput(): void {
  const parsed = parseWholeNumber(typed.value, t.value.language, 1, MAX_QUANTITY);
  if (parsed.ok) quantity.value = parsed.value;
  else farm.mistyped = parsed.refusal;
}
</script>

<template>
  <div class="picker">
    <AppChoice
      v-model="quantity"
      small
      hide-label
      :label="t.farm.shop.quantity"
      :options="options"
    />
    <input
      ref="field"
      v-model="typed"
      class="input small"
      inputmode="numeric"
      maxlength="20"
      placeholder="×…"
      :aria-label="t.farm.shop.otherQuantity"
      :aria-invalid="farm.mistyped !== undefined"
      :data-hint="t.farm.shop.otherQuantity"
      @input="onInput"
    />
    <p v-if="farm.mistyped" class="problem small" role="alert">{{ because(farm.mistyped) }}</p>
  </div>
</template>

<style scoped>
.picker {
  display: grid;
  grid-template-columns: 1fr 3.6rem;
  gap: 0.3rem;
}
.picker :deep(label) {
  padding: 0 0.2em;
}
.input {
  min-height: 1.85rem;
  padding: 0 0.3rem;
  text-align: right;
}
.problem {
  grid-column: 1 / -1;
  overflow-wrap: anywhere;
  color: var(--bad);
}
</style>
