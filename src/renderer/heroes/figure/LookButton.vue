<script setup lang="ts">
import { defineAsyncComponent, ref } from 'vue';
import type { Appearance } from '#shared/heroes/look';
import IconBrush from '~icons/lucide/brush';
import { t } from '../../common/texts';

const LookDialog = defineAsyncComponent(() => import('./LookDialog.vue'));

/** Lies over a portrait, filling its nearest positioned ancestor, and opens the hero's looks. */
defineProps<{ appearance: Appearance }>();
const isOpen = ref(false);
</script>

<template>
  <button
    type="button"
    :aria-label="t.heroes.look.change"
    :data-hint="t.heroes.look.change"
    @click="isOpen = true"
  >
    <IconBrush aria-hidden="true" />
  </button>
  <LookDialog v-if="isOpen" :key="appearance.id" :appearance @close="isOpen = false" />
</template>

<style scoped>
button {
  position: absolute;
  inset: 0;
  display: grid;
  place-items: end;
  padding: 0.15rem;
  border-radius: inherit;
  outline-offset: -2px;
}
svg {
  width: clamp(1rem, 20%, 1.8rem);
  height: auto;
  padding: 0.18rem;
  border-radius: 50%;
  background: #241a2b;
  color: #fff;
  opacity: 0.55;
}
button:is(:hover, :focus-visible) svg {
  opacity: 1;
}
</style>
