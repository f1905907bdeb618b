<script setup lang="ts">
import { useEventListener, useTimeoutFn } from '@vueuse/core';
import { shallowRef } from 'vue';

// One bubble serves every element with a `data-hint`, on hover and on keyboard focus.
const hint = shallowRef<{ text: string; anchor: Record<string, string> }>();

const { start: showSoon, stop } = useTimeoutFn(
  (element: HTMLElement) => {
    const text = element.dataset.hint;
    if (!text || !element.isConnected) return;
    const { left, top, width, height } = element.getBoundingClientRect();
    const anchor = {
      left: `${left}px`,
      top: `${top}px`,
      width: `${width}px`,
      height: `${height}px`,
    };
    hint.value = { text, anchor };
  },
  350,
  { immediate: false },
);

let subject: HTMLElement | null = null;

function hide(): void {
  stop();
  hint.value = undefined;
}

function attend({ target, type }: Event): void {
  if (!(target instanceof Element)) return;
  if (type === 'focusin' && !target.matches(':focus-visible')) return;
  const element = target.closest<HTMLElement>('[data-hint]');
  if (element === subject) return;
  subject = element;
  hide();
  if (element) showSoon(element);
}

useEventListener(document, ['pointerover', 'focusin'], attend);
useEventListener(document, ['pointerdown', 'keydown', 'wheel'], hide, {
  capture: true,
  passive: true,
});
useEventListener(document.documentElement, 'pointerleave', hide);
</script>

<template>
  <!-- Hidden from screen readers, which get the same words as a name or a description. -->
  <div v-if="hint" aria-hidden="true">
    <div class="anchor" :style="hint.anchor" />
    <div class="bubble small">{{ hint.text }}</div>
  </div>
</template>

<style scoped>
.anchor,
.bubble {
  position: fixed;
  z-index: 80;
  pointer-events: none;
}
.anchor {
  anchor-name: --hinted;
}
.bubble {
  width: max-content;
  max-width: 22rem;
  margin: 0.35rem;
  padding: 0.3rem 0.6rem;
  border-radius: var(--radius);
  background: var(--ink);
  color: var(--background);
  white-space: pre-line;
  position-anchor: --hinted;
  position-area: bottom;
  position-try-fallbacks: flip-block;
}
</style>
