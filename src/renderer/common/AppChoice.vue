<script setup lang="ts" generic="Value extends string | number | boolean">
import { useId, type Component } from 'vue';

/** A few choices side by side, of which one is on. Native radio buttons give it its keys. */
defineProps<{
  label: string;
  hideLabel?: boolean;
  small?: boolean;
  options: readonly { value: Value; label: string; icon?: Component; hint?: string }[];
}>();
const chosen = defineModel<Value>({ required: true });
const id = useId();
</script>

<template>
  <div class="field" role="radiogroup" :aria-labelledby="id">
    <span :id="id" :class="{ 'visually-hidden': hideLabel }">{{ label }}</span>
    <div class="options" :class="{ compact: small }">
      <label v-for="option in options" :key="String(option.value)" :data-hint="option.hint">
        <input v-model="chosen" type="radio" :name="id" :value="option.value" />
        <component :is="option.icon" v-if="option.icon" aria-hidden="true" />
        {{ option.label }}
      </label>
    </div>
  </div>
</template>

<style scoped>
.options {
  display: flex;
  height: var(--control-height);
  padding: 2px;
  border-radius: var(--radius);
  background: var(--surface-sunken);
}
.compact {
  height: 1.85rem;
  font-size: var(--text-small);
}
label {
  position: relative;
  display: flex;
  flex: auto;
  align-items: center;
  justify-content: center;
  gap: 0.35em;
  padding: 0 0.7em;
  border: 1px solid transparent;
  border-radius: calc(var(--radius) - 2px);
  color: var(--ink-soft);
  white-space: nowrap;
}
label:hover {
  color: var(--ink);
}
label:has(:checked) {
  border-color: var(--accent);
  background: var(--surface);
  color: var(--ink);
}
label:has(:focus-visible) {
  outline: 2px solid var(--accent);
}
input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  opacity: 0;
  cursor: pointer;
}
</style>
