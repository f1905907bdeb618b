<script setup lang="ts">
/** The card beside a list, which tells of the entry in hand. */
defineProps<{ title: string }>();
</script>

<template>
  <div class="details" role="group" tabindex="0" :aria-label="title">
    <h3>{{ title }}</h3>
    <slot />
  </div>
</template>

<style scoped>
.details {
  display: flex;
  flex-direction: column;
  gap: 0.45em;
  overflow-y: auto;
  padding: 0.8em 0.9em;
  border: 1px solid var(--line);
  border-top: 3px solid var(--accent);
  border-radius: var(--radius);
  background: color-mix(in srgb, var(--accent) 5%, var(--surface));
  overflow-wrap: anywhere;
}
h3 {
  color: var(--accent);
  font-size: 1.45em;
}
</style>
