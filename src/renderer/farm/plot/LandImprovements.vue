<script setup lang="ts">
import { t } from '../../common/texts';
import FarmPicture from '../FarmPicture.vue';
import { because, useFarm } from '../store';

const farm = useFarm();
</script>

<template>
  <ul class="improvements" :aria-label="t.farm.terms.improvements">
    <li v-for="land in farm.view.improvements" :key="land.id">
      <button
        type="button"
        class="farm-option"
        :aria-disabled="land.whyNot && true"
        :aria-description="because(land.whyNot)"
        :data-hint="because(land.whyNot)"
        @click="farm.play({ type: 'improve', id: land.id })"
      >
        <b>{{ t.farm.names[land.id] }}</b>
        <span class="small">+{{ t.farm.status.land(land.land) }}</span>
        <span v-if="land.lockedUntil" class="small price">
          <FarmPicture id="lock" /> {{ t.farm.levelN(land.level) }}
        </span>
        <span v-else class="small price">
          <FarmPicture id="coin" /> {{ t.farm.coins(land.cost) }}
        </span>
      </button>
    </li>
  </ul>
</template>

<style scoped>
.improvements {
  display: grid;
  gap: 0.3rem;
}
button {
  display: grid;
  grid-template-columns: 1fr auto;
  align-items: center;
  padding: 0.3rem 0.6rem;
}
.price {
  grid-area: 1 / 2 / 3;
}
</style>
