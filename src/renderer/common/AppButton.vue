<script setup lang="ts">
import type { Component } from 'vue';
import { notify } from './notices';

const props = defineProps<{
  /** `primary` is the screen's one main button; `quiet` has no frame. */
  look?: 'primary' | 'quiet';
  small?: boolean;
  icon?: Component;
  /** The name of a button that shows only its icon. */
  label?: string;
  hint?: string;
  /** Disables the button, and says why. It stays focusable, so the keyboard can learn why too. */
  whyNot?: string;
  submit?: boolean;
}>();
const emit = defineEmits<{ click: [event: MouseEvent] }>();

function press(event: MouseEvent): void {
  if (!props.whyNot) return emit('click', event);
  event.preventDefault();
  notify(props.whyNot);
}
</script>

<template>
  <button
    :type="submit ? 'submit' : 'button'"
    class="button"
    :class="[look, { compact: small, square: !$slots.default }]"
    :aria-label="label"
    :aria-disabled="whyNot ? true : undefined"
    :aria-description="whyNot || hint"
    :data-hint="whyNot || hint || label"
    @click="press"
  >
    <component :is="icon" v-if="icon" aria-hidden="true" />
    <slot />
  </button>
</template>

<style scoped>
.button {
  --height: var(--control-height);
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 0.4em;
  height: var(--height);
  padding: 0 0.85em;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius);
  background: var(--surface);
  font-weight: 500;
  white-space: nowrap;
}
.button:hover {
  background: var(--surface-hover);
}
.button:active {
  translate: 0 1px;
}
.primary {
  border-color: transparent;
  background: var(--accent);
  color: var(--on-accent);
  font-weight: 600;
}
.primary:hover {
  background: color-mix(in srgb, var(--accent) 86%, var(--ink));
}
.quiet {
  border-color: transparent;
  background: none;
}
.quiet:hover,
.button[aria-pressed='true'] {
  background: color-mix(in srgb, var(--accent) 14%, transparent);
}
.compact {
  --height: 1.85rem;
  font-size: var(--text-small);
}
.square {
  width: var(--height);
  padding: 0;
}
/* Colours, because a list of buttons faded with `opacity` takes three times as long to draw. */
.button[aria-disabled] {
  color: var(--ink-faint);
  cursor: not-allowed;
}
.button[aria-disabled]:not(.quiet) {
  border-color: var(--line);
  background: color-mix(in srgb, var(--surface-sunken) 45%, var(--surface));
}
</style>
