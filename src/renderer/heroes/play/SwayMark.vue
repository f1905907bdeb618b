<script setup lang="ts">
import type { Sway } from '#shared/heroes/play/views';
import IconDown from '~icons/lucide/chevrons-down';
import IconUp from '~icons/lucide/chevrons-up';
import IconFails from '~icons/lucide/ban';

/** The figure's explanation says it in words. */
defineProps<{ sway?: Sway }>();
</script>

<template>
  <IconFails
    v-if="sway?.causes.some(({ does }) => does === 'fails')"
    class="bad"
    aria-hidden="true"
  />
  <IconUp v-else-if="sway?.edge === 'advantage'" class="good" aria-hidden="true" />
  <IconDown v-else-if="sway?.edge" class="bad" aria-hidden="true" />
</template>

<style scoped>
svg {
  font-size: 0.75em;
}
.good {
  color: var(--good);
}
.bad {
  color: var(--bad);
}
</style>
