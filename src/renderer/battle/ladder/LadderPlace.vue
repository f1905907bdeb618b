<script setup lang="ts">
import { computed } from 'vue';
import { RUNG_IDS } from '#shared/battle/ladder';
import { useView } from '../../common/bridge';
import { t } from '../../common/texts';
import RungCard from './RungCard.vue';

const best = useView('battle.ladder');
const next = computed(() => RUNG_IDS.find((rung) => !best.value[rung]));
</script>

<template>
  <div class="ladder">
    <div class="intro">
      <p class="soft">{{ t.battle.ladder.intro }}</p>
      <span class="badge">{{
        t.battle.ladder.won(Object.keys(best).length, RUNG_IDS.length)
      }}</span>
    </div>
    <ol>
      <RungCard
        v-for="(rung, index) in RUNG_IDS"
        :key="rung"
        :rung="rung"
        :number="index + 1"
        :best="best[rung]"
        :is-next="rung === next"
      />
    </ol>
  </div>
</template>

<style scoped>
.ladder {
  display: grid;
  grid-template-rows: auto minmax(0, 1fr);
  gap: 0.6rem;
}
.intro {
  display: flex;
  align-items: center;
  justify-content: space-between;
}
ol {
  display: grid;
  grid-template: repeat(2, minmax(0, 1fr)) / repeat(4, minmax(0, 1fr));
  gap: 0.6rem;
}
</style>
