<script setup lang="ts">
import type { MilestoneView } from '#shared/farm/views';
import { t } from '../../common/texts';
import FarmPicture from '../FarmPicture.vue';
import ProgressBar from '../ProgressBar.vue';

defineProps<{ milestone: MilestoneView }>();
</script>

<template>
  <div class="goal">
    <span class="prose">
      {{ t.farm.goal(milestone.id) }}
      <b v-if="milestone.reward" class="reward">
        <FarmPicture id="coin" :label="t.farm.reward" /> {{ t.farm.coins(milestone.reward) }}
      </b>
    </span>
    <span class="soft">{{ t.farm.outOf(milestone.value, milestone.goal) }}</span>
  </div>
  <ProgressBar :value="milestone.value" :of="milestone.goal" />
</template>

<style scoped>
.goal {
  display: flex;
  justify-content: space-between;
  gap: 0.5rem;
}
.soft,
.reward {
  white-space: nowrap;
}
</style>
