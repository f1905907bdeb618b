<script setup lang="ts">
import type { Player } from '#shared/heroes/play/views';
import { tc } from '../characterTexts';
import PoolPips from './PoolPips.vue';

defineProps<{ player: Player }>();
</script>

<template>
  <div v-if="player.sheet.spellcasting?.slots.length" class="slots">
    <span class="soft">{{ tc.play.pools.slots }}</span>
    <span v-for="slots in player.sheet.spellcasting.slots" :key="slots.id" class="level">
      <b aria-hidden="true">{{ slots.level }}</b>
      <PoolPips :player="player" :pool="slots" :name="tc.character.spell.slots(slots.level)" />
    </span>
  </div>
</template>

<style scoped>
.slots {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.2em 0.4em;
}
.level {
  display: inline-flex;
  align-items: center;
  gap: 0.2em;
  padding: 0 0.25em 0 0.55em;
  border: 1px solid var(--line);
  border-radius: 1em;
}
b {
  color: var(--accent);
}
</style>
