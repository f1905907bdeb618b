<script setup lang="ts">
import type { Move } from '#shared/battle/log';
import IconDeath from '~icons/lucide/skull';
import { t } from '../../common/texts';
import { MOVE_ICONS } from '../moveIcons';
import { useBattle } from '../store';
import { usePlayback } from './playback';

defineProps<{
  move: Move;
  position: number;
  opensRound: boolean;
  /** −1 for a move before the one on the field, 0 for that one, 1 for a later one. */
  when: number;
  isTabStop: boolean;
}>();
const store = useBattle();
const playback = usePlayback();

const keepNumbersAttached = (text: string): string => text.replace(/ (?=\d)/g, '\u00a0');
</script>

<template>
  <li class="small">
    <div v-if="opensRound" class="round soft">{{ t.battle.log.round(move.round) }}</div>
    <button
      type="button"
      :class="{ ahead: when > 0, death: move.died }"
      :data-race="store.narrator.unit(move.actor).race"
      :aria-current="when === 0 ? 'step' : undefined"
      :tabindex="isTabStop ? 0 : -1"
      @click="playback.pauseAt(position)"
    >
      <component
        :is="move.died ? IconDeath : MOVE_ICONS[move.ability ?? 'wait']"
        aria-hidden="true"
      />
      <span class="deed">{{ keepNumbersAttached(store.narrator.deed(move)) }}</span>
      <span class="position soft">{{ position }}</span>
      <span class="effect soft">{{ store.narrator.effect(move) }}</span>
    </button>
  </li>
</template>

<style scoped>
.round {
  display: flex;
  align-items: center;
  gap: 0.5rem;
  padding: 0.4rem 0.4rem 0.2rem;
  font-weight: 600;
}
.round::after {
  flex: 1;
  border-top: 1px solid var(--line);
  content: '';
}
button {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  gap: 0 0.45rem;
  width: 100%;
  padding: 0.25rem 0.4rem;
  border-radius: var(--radius);
  outline-offset: -2px;
  line-height: 1.3;
  text-align: left;
}
button:hover {
  background: var(--surface-hover);
}
button[aria-current] {
  background: var(--accent-soft);
  box-shadow: inset 3px 0 var(--accent);
}
svg {
  grid-row: span 2;
  width: 1.6rem;
  height: 1.6rem;
  margin-top: 0.15rem;
  padding: 0.2rem;
  border-radius: 0.4rem;
  background: var(--race-deep);
  color: #fff;
}
.ahead {
  color: var(--ink-soft);
}
.ahead svg {
  opacity: 0.35;
}
.position {
  font-size: 0.72rem;
}
.effect {
  grid-column: span 2;
}
.death .effect {
  color: var(--bad);
  font-weight: 600;
}
</style>
