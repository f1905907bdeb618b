<script setup lang="ts">
import { computed } from 'vue';
import type { Test } from '#shared/heroes/character/sheet';
import type { Term } from '#shared/heroes/character/terms';
import { explainFigure, figureName, figureText } from '#shared/heroes/texts/character/figures';
import IconByHand from '~icons/lucide/pencil';
import { tc } from '../characterTexts';
import { open } from './dialogs';

/** A figure that explains itself, and can be set by hand. Without a slot, it is only the number. */
const props = defineProps<{
  figure: Test;
  /** The attack, feature or resource that it belongs to. */
  owner?: Term;
  /** What the slot shows in place of the number, for a screen reader. */
  shown?: string;
}>();

const explanation = computed(() => explainFigure(tc.value, props.figure));
const text = computed(() => props.shown ?? figureText(props.figure));
</script>

<template>
  <button
    type="button"
    class="figure"
    :class="{ overridden: figure.overridden }"
    :aria-label="`${figureName(tc, figure.id, owner)} ${text}`"
    :aria-description="explanation"
    :data-hint="explanation"
    @click="open({ kind: 'figure', figure: () => props.figure, owner })"
  >
    <slot>{{ text }}</slot>
    <IconByHand v-if="figure.overridden" class="by-hand" aria-hidden="true" />
  </button>
</template>

<style scoped>
.figure {
  position: relative;
  border-radius: 0.35em;
  outline-offset: -1px;
}
.figure:hover {
  background: var(--accent-soft);
}
.overridden {
  box-shadow: inset 0 0 0 1px var(--gold);
  color: var(--gold);
}
.by-hand {
  position: absolute;
  top: -0.35rem;
  right: -0.35rem;
  padding: 0.12rem;
  border-radius: 50%;
  background: var(--gold);
  color: var(--surface);
  font-size: 0.75rem;
}
</style>
