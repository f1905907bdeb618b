<script setup lang="ts">
import IconChange from '~icons/lucide/square-pen';
import { tc } from '../../characterTexts';

/** Leads from a heading of the overview to where that part is changed. */
defineProps<{ part: string }>();
</script>

<template>
  <button
    type="button"
    class="soft"
    :aria-label="tc.editor.change(part)"
    :data-hint="tc.editor.change(part)"
  >
    <IconChange aria-hidden="true" />
  </button>
</template>

<style scoped>
button {
  display: grid;
  margin: -0.3em 0;
  padding: 0.35em;
  border-radius: var(--radius);
  font-size: 0.9em;
}
button:hover {
  background: var(--accent-soft);
  color: var(--accent);
}
</style>
