<script setup lang="ts">
import { useTemplateRef, watch } from 'vue';
import { t } from '../../common/texts';
import FarmPicture from '../FarmPicture.vue';
import { useDecision } from '../land/decision';
import { useHand } from '../land/hand';
import MilestoneProgress from '../panels/MilestoneProgress.vue';
import PlotPanel from '../plot/PlotPanel.vue';
import WarePanel from '../shop/WarePanel.vue';
import { because, useFarm } from '../store';
import DayReport from './DayReport.vue';
import OrderBoard from './OrderBoard.vue';

const farm = useFarm();
const hand = useHand();
const decision = useDecision();
const work = useTemplateRef('work');

watch([() => hand.held, () => hand.selected], () => work.value?.scrollIntoView(), {
  flush: 'post',
});

// The keyboard goes back to the land before the section that holds it is taken away.
watch(
  () => hand.isEmpty,
  () => work.value?.contains(document.activeElement) && hand.backToLand(),
  { flush: 'sync' },
);
</script>

<template>
  <section
    v-if="!hand.isEmpty"
    ref="work"
    class="farm-section work"
    :aria-label="t.farm.plot.label"
  >
    <h2 class="visually-hidden">{{ t.farm.plot.label }}</h2>
    <template v-if="hand.ware">
      <WarePanel :ware="hand.ware" />
      <p class="small farm-prompt">
        {{ because(hand.ware.whyNot) ?? t.farm.plot[farm.view.homestead ? 'putWhere' : 'putOne'] }}
      </p>
    </template>
    <PlotPanel v-else-if="hand.selected.length > 0" :plots="hand.selected" />
  </section>
  <div v-if="decision.waiting && !decision.current" class="farm-section">
    <button type="button" class="farm-option waiting" @click="decision.open">
      <FarmPicture :id="decision.waiting.picture" :size="2" />
      <b>{{ decision.waiting.title }}</b>
    </button>
  </div>
  <OrderBoard v-if="farm.hasSeasons" />
  <DayReport />
  <section v-if="farm.view.milestones.next.length > 0" class="farm-section small">
    <h2>{{ t.farm.nextGoals }}</h2>
    <div v-for="milestone in farm.view.milestones.next" :key="milestone.id">
      <MilestoneProgress :milestone="milestone" />
    </div>
  </section>
</template>

<style scoped>
.work {
  gap: 0.45rem;
}
.waiting {
  display: flex;
  align-items: center;
  gap: 0.5rem;
  border-color: var(--farm-gold);
}
</style>
