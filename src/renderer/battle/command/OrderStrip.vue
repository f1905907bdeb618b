<script setup lang="ts">
import type { UnitInfo } from '#shared/battle/log';
import RaceToken from '../RaceToken.vue';
import { useBattle } from '../store';

/** The shape of the order bar: whom it is about, a sentence, and a row of controls. */
defineProps<{ unit?: UnitInfo }>();
const store = useBattle();
</script>

<template>
  <div class="order-strip">
    <div class="portrait">
      <RaceToken
        v-if="unit"
        :race="unit.race"
        :kind="unit.role"
        :seed="`${store.battle.seed}/${unit.id}`"
      />
    </div>
    <p class="small"><slot name="words" /></p>
    <div class="row"><slot /></div>
  </div>
</template>

<style scoped>
.order-strip {
  display: grid;
  flex: 1;
  grid-template: auto 1.85rem / 3.3rem minmax(0, 1fr);
  align-items: center;
  gap: 0.2rem 0.6rem;
  container-type: inline-size;
}
.portrait {
  display: grid;
  grid-row: span 2;
  font-size: 1.73rem;
}
p {
  line-height: 1.2;
}
.row {
  display: flex;
  align-items: center;
  gap: 0.4rem;
}
</style>
