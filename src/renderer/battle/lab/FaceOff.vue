<script setup lang="ts">
import { SIDES, type Matchup, type Side } from '#shared/battle/races';
import UnitPicture from '../UnitPicture.vue';

/** A warrior of each race, facing each other across the slot. The favourite cheers. */
defineProps<{ matchup: Matchup; favourite?: Side }>();
</script>

<template>
  <div class="face-off">
    <UnitPicture
      v-for="side in SIDES"
      :key="side"
      :class="['figure', side]"
      :race="matchup[side]"
      kind="warrior"
      :pose="side === favourite ? 'cheer' : 'idle'"
    />
    <div class="between"><slot /></div>
  </div>
</template>

<style scoped>
.face-off {
  display: flex;
  flex: 1 0 3rem;
  align-items: end;
  container-type: size;
}
.figure {
  width: auto;
  height: min(100cqh, 34cqw);
  overflow: visible;
}
.dark {
  order: 1;
  scale: -1 1;
}
.between {
  display: flex;
  flex: 1;
  flex-direction: column;
  align-self: stretch;
  min-width: 0;
}
</style>
