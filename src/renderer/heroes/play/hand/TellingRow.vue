<script setup lang="ts">
import { ref } from 'vue';
import IconOpen from '~icons/lucide/chevron-right';

/** A spell or a feature: its name opens its rules, and its default slot holds what it can do. */
defineProps<{
  name: string;
  figures?: string;
  marks?: readonly { text: string; hint: string }[];
}>();
const isOpen = ref(false);
</script>

<template>
  <li :aria-label="name">
    <div class="row">
      <button type="button" class="opener" :aria-expanded="isOpen" @click="isOpen = !isOpen">
        <IconOpen aria-hidden="true" />
        <span class="words">
          <span class="name">{{ name }}</span>
          <abbr v-for="{ text, hint } in marks" :key="text" :data-hint="hint">{{ text }}</abbr>
          <span v-if="figures" class="soft small">{{ figures }}</span>
        </span>
      </button>
      <slot />
    </div>
    <div v-if="isOpen" class="rules selectable"><slot name="rules" /></div>
  </li>
</template>

<style scoped>
li {
  border-bottom: 1px solid var(--line);
}
li:last-child {
  border: 0;
}
.row {
  display: flex;
  align-items: center;
  gap: 0.3rem;
  min-height: 2.05rem;
}
.opener {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 0.15em;
  min-width: 0;
  padding-block: 0.15rem;
  border-radius: 0.3em;
  outline-offset: -1px;
  line-height: 1.25;
  text-align: left;
  overflow-wrap: anywhere;
}
.opener:hover .name {
  color: var(--accent);
}
svg {
  color: var(--ink-soft);
  font-size: 0.8em;
  transition: rotate 150ms;
}
[aria-expanded='true'] svg {
  rotate: 90deg;
}
.name {
  font-weight: 550;
}
abbr {
  padding-inline: 0.3em;
  border: 1px solid currentColor;
  border-radius: 0.3em;
  color: var(--info);
  font-size: 0.72em;
  font-weight: 700;
}
.words {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  column-gap: 0.45em;
}
.rules {
  display: grid;
  justify-items: start;
  gap: 0.4rem;
  margin: 0 0 0.5rem 0.4em;
  padding-left: 0.7em;
  border-left: 2px solid var(--accent);
  font-size: 0.95em;
  overflow-wrap: anywhere;
  white-space: pre-line;
}
</style>
