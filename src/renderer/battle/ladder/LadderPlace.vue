<script setup lang="ts">
import { computed } from 'vue';
import { MAX_STARS, RUNG_IDS, starsOf } from '#shared/battle/ladder';
import { sum } from '#shared/lists';
import { useView } from '../../common/bridge';
import { t } from '../../common/texts';
import RungCard from './RungCard.vue';

const best = useView('battle.ladder');
const next = computed(() => RUNG_IDS.find((rung) => !best.value[rung]));
const stars = computed(() => sum(RUNG_IDS.map((rung) => starsOf(rung, best.value[rung]))));
</script>

<template>
  <div class="ladder">
    <div class="intro">
      <p class="soft">{{ t.battle.ladder.intro }}</p>
      <span class="badge">{{
        t.battle.ladder.won(Object.keys(best).length, RUNG_IDS.length)
      }}</span>
      <span class="badge">{{ t.common.stars(stars, MAX_STARS * RUNG_IDS.length) }}</span>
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
  gap: 0.4rem;
}
.intro p {
  flex: 1;
}
ol {
  display: grid;
  /* Each card spans four rows, so that a longer story shifts its neighbours too. */
  grid-template: repeat(2, auto minmax(0, 1fr) auto auto) / repeat(4, minmax(0, 1fr));
  gap: 0.6rem;
}
</style>
