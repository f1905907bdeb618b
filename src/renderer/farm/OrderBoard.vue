<script setup lang="ts">
import { computed } from 'vue';
import AppButton from '../common/AppButton.vue';
import { t } from '../common/texts';
import FarmPicture from './FarmPicture.vue';
import { because, useFarm } from './store';

const farm = useFarm();
const f = computed(() => t.value.farm);

function stockFor({ have, quantity }: { have: number; quantity: number }): string {
  return have < quantity ? f.value.outOf(have, quantity) : `× ${t.value.format.number(quantity)}`;
}
</script>

<template>
  <section class="card board small" tabindex="0" :aria-label="f.terms.orders">
    <h2>{{ f.terms.orders }}</h2>
    <ul>
      <li v-for="order in farm.view.orders" :key="order.number">
        <FarmPicture :id="order.good" :size="1.6" />
        <div>
          <b>{{ f.names[order.good] }}</b>
          <div class="soft">
            {{ stockFor(order) }} ·
            {{ f.daysLeft(order.lastDay - farm.view.day) }}
          </div>
        </div>
        <AppButton
          small
          :look="order.whyNot ? undefined : 'primary'"
          :label="f.orders.deliver(order)"
          :hint="f.orders.hint(order.reward, order.market)"
          :why-not="because(order.whyNot)"
          @click="farm.play({ type: 'deliver', order: order.number })"
        >
          {{ order.whyNot ? '' : f.orders.handOver }} +{{ f.coins(order.reward) }}
        </AppButton>
      </li>
    </ul>
    <p v-if="farm.view.orders.length === 0" class="soft">{{ f.orders.none }}</p>
  </section>
</template>

<style scoped>
.board {
  overflow-y: auto;
  padding: 0.45rem 0.6rem 0.2rem 0.8rem;
}
h2 {
  margin-bottom: 0.1rem;
  font-size: 1.15rem;
}
li {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: center;
  gap: 0.45rem;
  padding: 0.06rem 0;
  line-height: 1.18;
}
</style>
