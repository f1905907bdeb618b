<script setup lang="ts">
import IconNew from '~icons/game-icons/crossed-swords';
import IconLog from '~icons/lucide/scroll-text';
import AppButton from '../../common/AppButton.vue';
import { t } from '../../common/texts';
import { useBattle } from '../store';
import { useLogFilter } from './logFilter';

const store = useBattle();
const filter = useLogFilter();
</script>

<template>
  <div class="tools">
    <AppButton v-if="!store.isDrawnUp" :icon="IconNew" @click="store.drawUpAnew">
      {{ t.battle.setup.newBattle }}
    </AppButton>
    <AppButton
      :icon="IconLog"
      :aria-pressed="filter.isOpen"
      @click="filter.isOpen = !filter.isOpen"
    >
      {{ t.battle.moves.title }}
    </AppButton>
  </div>
</template>

<style scoped>
.tools {
  display: flex;
  gap: 0.5rem;
  margin-left: auto;
}
</style>
