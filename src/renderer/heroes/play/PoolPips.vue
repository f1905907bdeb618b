<script setup lang="ts">
import { computed } from 'vue';
import type { Pool } from '#shared/heroes/character/sheet';
import type { Player } from '#shared/heroes/play/views';
import IconLess from '~icons/lucide/minus';
import IconMore from '~icons/lucide/plus';
import { tc } from '../characterTexts';
import { usePlay } from './store';

const MOST_PIPS = 6;

/** What is left of slots or uses. A click on a full pip spends one, and on an empty one takes it back. */
const { player, pool, name } = defineProps<{ player: Player; pool: Pool; name: string }>();
const store = usePlay();

const words = computed(() => tc.value.play.pools);
const size = computed(() => Math.max(pool.max.value, pool.left));
const hint = computed(() =>
  words.value.hint(name, pool.left, pool.max.value, tc.value.character.rests[pool.rest]),
);
const spend = (count: number): unknown => store.act(player, { kind: 'spend', id: pool.id, count });
</script>

<template>
  <span class="pool" role="group" :aria-label="hint" :data-hint="hint">
    <template v-if="size <= MOST_PIPS">
      <button
        v-for="place in size"
        :key="place"
        type="button"
        class="pip"
        role="checkbox"
        :aria-checked="place <= pool.left"
        :aria-label="words.pip(name, place)"
        @click="spend(place <= pool.left ? 1 : -1)"
      />
    </template>
    <template v-else>
      <button
        type="button"
        class="step"
        :aria-label="words.spend(name)"
        data-repeats
        @click="spend(1)"
      >
        <IconLess aria-hidden="true" />
      </button>
      <span class="count"
        ><b>{{ pool.left }}</b
        >/{{ pool.max.value }}</span
      >
      <button
        type="button"
        class="step"
        :aria-label="words.restore(name)"
        data-repeats
        @click="spend(-1)"
      >
        <IconMore aria-hidden="true" />
      </button>
    </template>
  </span>
</template>

<style scoped>
.pool {
  display: inline-flex;
  flex: none;
  align-items: center;
}
button {
  display: grid;
  place-items: center;
  width: 1.3em;
  height: 1.6em;
  border-radius: 0.3em;
  outline-offset: -1px;
}
button:hover {
  background: var(--accent-soft);
}
.pip::before {
  width: 0.72em;
  height: 0.72em;
  border: 1.5px solid var(--line-strong);
  border-radius: 0.14em;
  content: '';
  rotate: 45deg;
  transition: background-color 200ms;
}
.pip[aria-checked='true']::before {
  border-color: var(--accent);
  background: var(--accent);
  box-shadow: inset 0.12em 0.12em 0.1em #fff5;
}
.step {
  color: var(--accent);
}
.step svg {
  font-size: 0.75em;
}
.count {
  padding-inline: 0.15em;
}
</style>
