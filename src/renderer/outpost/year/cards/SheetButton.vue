<script setup lang="ts">
import { ref } from 'vue';
import type { Figure } from '#shared/outpost/year/views';
import IconSheet from '~icons/lucide/file-user';
import AppButton from '../../../common/AppButton.vue';
import AppDialog from '../../../common/AppDialog.vue';
import { t } from '../../../common/texts';
import { CharacterSheet } from '../../../heroes/controls';

defineProps<{ hero: Figure }>();
const isOpen = ref(false);
</script>

<template>
  <AppButton small :icon="IconSheet" :label="t.heroes.sheet.title" @click="isOpen = true" />
  <AppDialog v-if="isOpen" :title="t.heroes.sheet.title" :width="46" @close="isOpen = false">
    <div class="paper selectable"><CharacterSheet :sheet="hero.sheet" :t /></div>
  </AppDialog>
</template>

<style scoped>
.paper {
  padding: 1.2em;
  border-radius: 0.25rem;
  background: light-dark(#fff, #e9e3d6);
  font-size: max(11px, 0.74rem);
}
</style>
