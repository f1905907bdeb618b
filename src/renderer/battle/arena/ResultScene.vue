<script setup lang="ts">
import { computed, ref } from 'vue';
import { RUNG_IDS } from '#shared/battle/ladder';
import { SIDES } from '#shared/battle/races';
import type { Outcome } from '#shared/battle/views';
import IconStatistics from '~icons/lucide/chart-bar';
import AppButton from '../../common/AppButton.vue';
import AppDialog from '../../common/AppDialog.vue';
import { t } from '../../common/texts';
import { useBattle } from '../store';
import ResultBanner from './ResultBanner.vue';
import ResultHero from './ResultHero.vue';
import StatisticsTable from './StatisticsTable.vue';

/** The words round the winners, who cheer on the field between them. */
const { outcome } = defineProps<{ outcome: Outcome }>();
const store = useBattle();
const showsStatistics = ref(false);

const heroes = computed(() => SIDES.flatMap((side) => outcome.didMost[side] ?? []));
const nextRung = computed(() => {
  const { rung } = store.battle;
  return rung && outcome.fate === 'victory' ? RUNG_IDS[RUNG_IDS.indexOf(rung) + 1] : undefined;
});
</script>

<template>
  <section class="result" :aria-label="t.battle.result.title">
    <ResultBanner :outcome="outcome" />
    <div class="foot plaque">
      <ResultHero v-for="hero in heroes" :key="hero.id" :statistics="hero" />
      <div class="actions">
        <AppButton
          :icon="IconStatistics"
          :label="t.battle.result.statistics"
          @click="showsStatistics = true"
        />
        <AppButton
          v-if="store.battle.rung"
          :look="nextRung ? undefined : 'primary'"
          @click="store.climb(store.battle.rung)"
        >
          {{ t.battle.result.again }}
        </AppButton>
        <AppButton v-else look="primary" @click="store.fight">{{
          t.battle.result.another
        }}</AppButton>
        <AppButton v-if="nextRung" look="primary" @click="store.climb(nextRung)">
          {{ t.battle.result.nextRung }}
        </AppButton>
      </div>
    </div>
    <AppDialog
      v-if="showsStatistics"
      :title="t.battle.result.statistics"
      :width="52"
      @close="showsStatistics = false"
    >
      <StatisticsTable :statistics="outcome.statistics" />
    </AppDialog>
  </section>
</template>

<style scoped>
.result {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: space-between;
  padding: 0.6rem;
  pointer-events: none;
}
.result > * {
  pointer-events: auto;
}
.foot {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 0.2rem 1.2rem;
  padding: 0.35rem 0.7rem;
}
.actions {
  display: flex;
  gap: 0.4rem;
}
</style>
