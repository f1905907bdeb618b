<script setup lang="ts">
import { computed } from 'vue';
import { t } from '../../common/texts';
import FarmPicture from '../FarmPicture.vue';
import { useFarm } from '../store';
import MilestoneProgress from './MilestoneProgress.vue';

const farm = useFarm();
const milestones = computed(() => farm.view.milestones);
</script>

<template>
  <div class="farm-heading">
    <h2>{{ t.farm.terminal.errands.goals.title }}</h2>
    <span class="soft small">
      {{
        t.farm.outOf(milestones.reached.length, milestones.reached.length + milestones.ahead.length)
      }}
    </span>
  </div>
  <ul class="reached">
    <li v-for="id in milestones.reached" :key="id" class="badge" :data-hint="t.farm.goal(id)">
      <FarmPicture id="medal" /> {{ t.farm.milestoneNames[id] }}
    </li>
  </ul>
  <ul>
    <li v-for="milestone in milestones.ahead" :key="milestone.id" class="ahead">
      <b>{{ t.farm.milestoneNames[milestone.id] }}</b>
      <div class="small"><MilestoneProgress :milestone="milestone" /></div>
    </li>
  </ul>
</template>

<style scoped>
.reached {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3rem;
  padding: 0.2rem 0.8rem;
}
.ahead {
  padding: 0.35rem 0.8rem;
}
</style>
