<script setup lang="ts">
defineProps<{ label: string; hint?: string }>();
const checked = defineModel<boolean | undefined>({ required: true });
</script>

<template>
  <label :data-hint="hint"><input v-model="checked" type="checkbox" />{{ label }}</label>
</template>

<style scoped>
label {
  display: inline-flex;
  align-items: center;
  gap: 0.4em;
  cursor: pointer;
}
input {
  width: 1.1em;
  height: 1.1em;
  margin: 0;
}
</style>
