<script setup lang="ts">
import { DialogContent, DialogOverlay, DialogPortal, DialogRoot, DialogTitle } from 'reka-ui';
import IconClose from '~icons/lucide/x';
import AppButton from './AppButton.vue';
import { t } from './texts';

/** A modal dialog, open for as long as it is mounted: use it with `v-if`. */
const { width = 34 } = defineProps<{ title: string; /** In rem. */ width?: number }>();
const emit = defineEmits<{ close: [] }>();

// There is no trigger element for reka-ui to hand the focus back to.
const opener = document.activeElement;
function returnFocus(event: Event): void {
  event.preventDefault();
  if (opener instanceof HTMLElement) opener.focus();
}

function takeFocus(event: Event): void {
  event.preventDefault();
  const dialog = event.target as HTMLElement;
  (dialog.querySelector<HTMLElement>('[autofocus]') ?? dialog).focus();
}
</script>

<template>
  <DialogRoot open @update:open="emit('close')">
    <DialogPortal>
      <!-- A click closes it, and not a press: that would be the second half of a double click. -->
      <DialogOverlay class="dialog-overlay" @click="emit('close')" />
      <DialogContent
        class="dialog card"
        :style="{ width: `${width}rem` }"
        :aria-describedby="undefined"
        @pointer-down-outside.prevent
        @open-auto-focus="takeFocus"
        @close-auto-focus="returnFocus"
      >
        <div class="dialog-head">
          <DialogTitle>{{ title }}</DialogTitle>
          <AppButton
            look="quiet"
            :icon="IconClose"
            :label="t.common.actions.close"
            @click="emit('close')"
          />
        </div>
        <div class="dialog-body" tabindex="0" role="group" :aria-label="title"><slot /></div>
        <div v-if="$slots.actions" class="dialog-actions"><slot name="actions" /></div>
      </DialogContent>
    </DialogPortal>
  </DialogRoot>
</template>

<!-- Not scoped: the portal takes these elements out of the component's reach. -->
<style>
.dialog-overlay {
  position: fixed;
  z-index: 50;
  inset: 0;
  background: #0d0a1299;
}
.dialog.card {
  position: fixed;
  z-index: 50;
  inset: 0;
  display: flex;
  flex-direction: column;
  max-width: calc(100vw - 3rem);
  height: fit-content;
  max-height: calc(100vh - 3rem);
  margin: auto;
  outline: 0;
  box-shadow: var(--shadow-high);
}
.dialog-head {
  display: flex;
  align-items: center;
  justify-content: space-between;
  padding: 0.8rem 0.8rem 0.3rem 1.4rem;
}
.dialog-body {
  position: relative;
  overflow-y: auto;
  padding: 0.4rem 1.4rem 1.3rem;
  border-radius: var(--radius-large);
  outline-offset: -4px;
}
.dialog-actions {
  display: flex;
  justify-content: flex-end;
  gap: 0.5rem;
  padding: 0.8rem 1.4rem;
  border-top: 1px solid var(--line);
}
</style>
