<script setup lang="ts">
import { ref, watch } from 'vue';
import type { Result } from '#shared/result';

/** A text that is sent when the player leaves it, and shown again as the game took it. */
const props = defineProps<{
  label: string;
  name: string;
  rename: (typed: string) => Promise<Result>;
}>();
const typed = ref(props.name);
watch(
  () => props.name,
  (name) => (typed.value = name),
);

async function commit(): Promise<void> {
  const renamed = await props.rename(typed.value);
  // Too long a name stays in the field, to be shortened rather than typed again.
  if (renamed.ok || typed.value.trim() === '') typed.value = props.name;
}

/** Save is the native menu's shortcut, and takes no focus from the field. */
function commitBeforeSave({ ctrlKey, metaKey, code }: KeyboardEvent): void {
  if ((ctrlKey || metaKey) && code === 'KeyS' && typed.value !== props.name) void commit();
}
</script>

<template>
  <label class="field">
    <span>{{ label }}</span>
    <input v-model="typed" class="input" @change="commit" @keydown="commitBeforeSave" />
  </label>
</template>
