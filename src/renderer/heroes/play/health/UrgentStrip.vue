<script setup lang="ts">
/** Something that must be settled before play goes on. */
defineProps<{ title: string }>();
</script>

<template>
  <div class="urgent" role="group" :aria-label="title">
    <b>{{ title }}</b>
    <slot />
  </div>
</template>

<style scoped>
.urgent {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.3rem;
  padding: 0.25rem 0.3rem 0.25rem 0.6rem;
  border: 1px solid var(--bad);
  border-radius: var(--radius);
  background: color-mix(in srgb, var(--bad) 8%, var(--surface));
}
b {
  flex: auto;
  color: var(--bad);
  font-size: 0.92rem;
}
</style>
