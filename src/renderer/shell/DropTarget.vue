<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { shallowRef } from 'vue';
import { report } from '../common/notices';
import { loadWording, t } from '../common/texts';

const hovering = shallowRef(false);

useEventListener(document, 'dragover', (event) => {
  if (!event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  hovering.value = true;
});

useEventListener(document, 'dragleave', (event) => {
  if (!event.relatedTarget) hovering.value = false;
});

useEventListener(document, 'drop', async (event) => {
  hovering.value = false;
  const files = [...(event.dataTransfer?.files ?? [])];
  if (files.length > 0) event.preventDefault();
  for (const file of files) {
    const opened = await window.triptych.openDropped(file);
    await loadWording(opened);
    report(opened);
  }
});
</script>

<template>
  <div v-if="hovering" class="drop">{{ t.common.shell.dropHere }}</div>
</template>

<style scoped>
.drop {
  position: fixed;
  z-index: 90;
  inset: 0;
  display: grid;
  place-items: center;
  padding: 3rem;
  outline: 3px dashed var(--accent);
  outline-offset: -0.8rem;
  background: color-mix(in srgb, var(--surface) 92%, transparent);
  font: 700 2rem var(--font-heading);
  text-align: center;
  text-wrap: balance;
  pointer-events: none;
}
</style>
