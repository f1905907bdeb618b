<script setup lang="ts">
import type { Race, Role } from '#shared/battle/races';
import { PORTRAITS } from './emblems';

/** A small portrait in its race's colour, sized by the text around it. It is only a picture. */
const { kind = 'warrior' } = defineProps<{ race: Race; kind?: Role }>();
</script>

<template>
  <component :is="PORTRAITS[race][kind]" class="token" :data-race="race" aria-hidden="true" />
</template>

<style scoped>
.token {
  width: 1.9em;
  height: 1.9em;
  padding: 0.2em;
  border-radius: 0.4em;
  background: var(--race-deep);
  color: #fff6e2;
}
</style>
