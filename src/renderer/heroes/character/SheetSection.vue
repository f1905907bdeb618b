<script setup lang="ts">
defineProps<{ title: string }>();
</script>

<template>
  <div role="group" :aria-label="title">
    <div class="heading">
      <h3>{{ title }}</h3>
      <i />
      <slot name="actions" />
    </div>
    <slot />
  </div>
</template>

<style scoped>
.heading {
  display: flex;
  align-items: center;
  gap: 0.5em;
  margin-bottom: 0.25em;
  break-after: avoid;
}
h3 {
  color: var(--accent);
  font-size: 1.25em;
}
i {
  flex: 1;
  height: 1px;
  background: linear-gradient(to right, var(--accent), var(--line) 70%);
}
</style>
