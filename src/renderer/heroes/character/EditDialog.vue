<script setup lang="ts">
import AppButton from '../../common/AppButton.vue';
import AppDialog from '../../common/AppDialog.vue';
import { tc } from '../characterTexts';
import { close } from './dialogs';

/** Whatever is done in it counts at once, so there is nothing to confirm and nothing to lose. */
defineProps<{ title: string; /** In rem. */ width?: number }>();
</script>

<template>
  <AppDialog :title="title" :width="width" @close="close">
    <div class="parts"><slot /></div>
    <template #actions>
      <div class="others"><slot name="actions" /></div>
      <AppButton look="primary" @click="close">{{ tc.editor.done }}</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.parts {
  display: flex;
  flex-direction: column;
  gap: 0.7rem;
  overflow-wrap: anywhere;
}
.others {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 0.5rem;
}
</style>
