<script setup lang="ts">
import { computed } from 'vue';
import { PERKS } from '#shared/farm/homestead/perks';
import { t } from '../../common/texts';
import FactList from '../FactList.vue';
import { fact } from '../facts';
import FarmPicture from '../FarmPicture.vue';
import { KNACK_PICTURES } from '../pictures';
import { useFarm } from '../store';
import MilestoneProgress from './MilestoneProgress.vue';

const farm = useFarm();
const f = computed(() => t.value.farm);
const milestones = computed(() => farm.view.milestones);
const perks = computed(() => {
  const { perks: names, boost } = f.value.homestead;
  return (farm.view.homestead?.perks ?? []).map((id) =>
    fact(KNACK_PICTURES[PERKS[id].knack], `${names[id]}. ${boost(PERKS[id])}`),
  );
});
</script>

<template>
  <section v-if="perks.length > 0" class="farm-section">
    <h2>{{ f.decision.perks }}</h2>
    <FactList :facts="perks" />
  </section>
  <section class="farm-section">
    <div class="head">
      <h2>{{ f.terminal.errands.goals.title }}</h2>
      <span class="soft small">
        {{
          f.outOf(milestones.reached.length, milestones.reached.length + milestones.ahead.length)
        }}
      </span>
    </div>
    <ul class="reached">
      <li v-for="id in milestones.reached" :key="id" class="badge" :data-hint="f.goal(id)">
        <FarmPicture id="medal" /> {{ f.milestoneNames[id] }}
      </li>
    </ul>
    <div v-for="milestone in milestones.ahead" :key="milestone.id">
      <b>{{ f.milestoneNames[milestone.id] }}</b>
      <div class="small"><MilestoneProgress :milestone="milestone" /></div>
    </div>
  </section>
</template>

<style scoped>
.head {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
}
.reached {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3rem;
}
</style>
