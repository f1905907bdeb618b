<script setup lang="ts">
defineProps<{ title?: string; aside?: string }>();
</script>

<template>
  <div class="heading">
    <h3>{{ title }}</h3>
    <small>{{ aside }}</small>
  </div>
</template>

<style scoped>
.heading {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-between;
  gap: 0 1em;
  padding-top: 0.5em;
  border-bottom: 0.8pt solid var(--accent);
}
h3 {
  color: var(--accent);
  font-size: 12pt;
}
</style>
