<script setup lang="ts" generic="Value extends string | number | undefined">
import { useId } from 'vue';
import IconOpen from '~icons/lucide/chevron-down';

const props = defineProps<{
  label: string;
  hideLabel?: boolean;
  hint?: string;
  options: readonly { value: Value; label: string }[];
}>();
const chosen = defineModel<Value>({ required: true });
const id = useId();

function choose(event: Event): void {
  const option = props.options[(event.target as HTMLSelectElement).selectedIndex];
  if (option) chosen.value = option.value;
}
</script>

<template>
  <div class="field">
    <label :for="id" :class="{ 'visually-hidden': hideLabel }">{{ label }}</label>
    <select
      :id="id"
      class="input"
      :value="chosen ?? ''"
      :data-hint="hint"
      :aria-description="hint"
      @change="choose"
    >
      <option v-for="option in options" :key="option.value ?? ''" :value="option.value ?? ''">
        {{ option.label }}
      </option>
    </select>
    <IconOpen aria-hidden="true" />
  </div>
</template>

<style scoped>
.field {
  position: relative;
  min-width: 0;
}
select {
  width: 100%;
  padding-inline: 0.5em 1.5em;
  text-overflow: ellipsis;
  appearance: none;
}
/* The system's own arrow keeps one size, however large the window makes the rest. */
svg {
  position: absolute;
  right: 0.3em;
  bottom: 0;
  height: var(--control-height);
  pointer-events: none;
}
</style>
