<script setup lang="ts">
import { computed } from 'vue';
import type { SelectedPlayer } from '#shared/heroes/play/views';
import { headingText, outcomeText } from '#shared/heroes/texts/play/entries';
import IconDown from '~icons/lucide/chevrons-down';
import IconUp from '~icons/lucide/chevrons-up';
import IconClear from '~icons/lucide/eraser';
import AppButton from '../../../common/AppButton.vue';
import AppChoice from '../../../common/AppChoice.vue';
import { tc } from '../../characterTexts';
import HeroFigure from '../../figure/HeroFigure.vue';
import { usePlay } from '../store';
import EntryCard from './EntryCard.vue';
import FreeDice from './FreeDice.vue';

const { player } = defineProps<{ player: SelectedPlayer }>();
const store = usePlay();

const words = computed(() => tc.value.play.tray);
const shown = computed(
  () => player.log.find(({ number }) => number === store.pinned) ?? player.log[0],
);
const edges = computed(() => {
  const { edges, edgeHints } = words.value;
  return [
    {
      value: 'disadvantage',
      label: edges.disadvantage,
      hint: edgeHints.disadvantage,
      icon: IconDown,
    },
    { value: 'plain', label: edges.plain },
    { value: 'advantage', label: edges.advantage, hint: edgeHints.advantage, icon: IconUp },
  ] as const;
});
</script>

<template>
  <div class="tray">
    <section class="felt" :aria-label="words.title">
      <AppChoice v-model="store.nextEdge" small hide-label :label="words.next" :options="edges" />
      <div class="landing" tabindex="0" role="group" :aria-label="words.latest">
        <EntryCard
          v-if="shown"
          :key="`${player.id} ${shown.number}`"
          :player="player"
          :entry="shown"
        />
        <div v-else class="empty">
          <HeroFigure :appearance="player.sheet.appearance" />
          <p class="soft">{{ words.empty }}</p>
        </div>
      </div>
      <FreeDice :player="player" />
    </section>
    <section class="log card" :aria-label="words.log">
      <div class="title">
        <h2>{{ words.log }}</h2>
        <AppButton
          v-if="shown"
          small
          look="quiet"
          :icon="IconClear"
          :label="words.clear"
          @click="store.act(player, { kind: 'clearLog' })"
        />
      </div>
      <ol>
        <li v-for="entry in player.log" :key="entry.number">
          <button
            type="button"
            :aria-current="entry === shown"
            @click="store.pinned = entry.number"
          >
            <b>{{ headingText(tc, entry) }}</b>
            <span class="soft">{{ outcomeText(tc, entry) }}</span>
          </button>
        </li>
      </ol>
    </section>
  </div>
</template>

<style scoped>
.tray {
  display: grid;
  grid-template: minmax(0, 3fr) minmax(0, 1fr) / minmax(0, 1fr);
  gap: 0.6rem;
}
/* A dice tray is lined with dark felt by day too. */
.felt {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: 0.3rem;
  padding: 0.45rem;
  border: 2px solid #8a6d35;
  border-radius: var(--radius-large);
  background: radial-gradient(at 50% 35%, oklch(30% 0.045 var(--hue)), oklch(20% 0.03 var(--hue)));
  box-shadow: inset 0 0 1.4rem #0008;
  color: var(--ink);
  color-scheme: dark;
}
.felt :deep(.options label) {
  gap: 0.1em;
  padding-inline: 0.2em;
}
.landing {
  overflow: hidden auto;
  padding: 0.3rem 0.4rem;
  border-radius: var(--radius);
  outline-offset: -2px;
}
.empty {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 0.4rem;
  height: 100%;
  text-align: center;
}
.empty svg {
  height: 11rem;
}
.log {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  overflow: hidden;
}
.title {
  display: flex;
  align-items: center;
  justify-content: space-between;
  min-height: 1.95rem;
  padding: 0.1rem 0.2rem 0 0.7rem;
}
h2 {
  color: var(--accent);
  font-size: 1.1rem;
}
ol {
  overflow-y: auto;
}
ol button {
  width: 100%;
  padding: 0.15rem 0.5rem;
  border-left: 0.2rem solid transparent;
  outline-offset: -2px;
  font-size: 0.82rem;
  line-height: 1.3;
  text-align: left;
  overflow-wrap: anywhere;
}
ol button:hover {
  background: var(--surface-hover);
}
ol [aria-current='true'] {
  border-color: var(--accent);
  background: var(--accent-soft);
}
ol b {
  margin-right: 0.4em;
  font-weight: 600;
}
</style>
