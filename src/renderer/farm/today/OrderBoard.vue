<script setup lang="ts">
import { computed } from 'vue';
import type { FarmView } from '#shared/farm/views';
import { sum } from '#shared/lists';
import AppButton from '../../common/AppButton.vue';
import { t } from '../../common/texts';
import EnlargeBarn from '../EnlargeBarn.vue';
import FarmPicture from '../FarmPicture.vue';
import { useHand } from '../land/hand';
import ProgressBar from '../ProgressBar.vue';
import { sourceOf } from '../shop/wares';
import { because, useFarm } from '../store';

type OrderView = FarmView['orders'][number];

const farm = useFarm();
const hand = useHand();
const f = computed(() => t.value.farm);

const orders = computed(() =>
  farm.view.orders.map((order) => {
    const short = order.expected === undefined ? undefined : order.quantity - order.expected;
    const isBehind = order.whyNot !== undefined && (short ?? 1) > 0;
    const hasTime = order.lastDay > farm.view.day;
    const maker = isBehind && hasTime ? sourceOf(order.good, farm.wares, farm.view) : undefined;
    return { ...order, short, isBehind, maker };
  }),
);

/** A full barn sells even what is set aside, so an order that is on course can still be lost. */
const crowding = computed(() => {
  const { capacity = Infinity, extension } = farm.view.barn;
  const needed = sum(farm.view.orders.map(({ quantity }) => quantity));
  return extension && needed > capacity ? f.value.orders.crowded(needed, capacity) : undefined;
});

function stockFor({ have, quantity }: OrderView): string {
  return have < quantity ? f.value.outOf(have, quantity) : `× ${t.value.format.number(quantity)}`;
}
</script>

<template>
  <section class="farm-section small" :aria-label="f.terms.orders">
    <h2>{{ f.terms.orders }}</h2>
    <ul>
      <li v-for="order in orders" :key="order.number">
        <FarmPicture :id="order.good" :size="2" />
        <div>
          <b>{{ f.names[order.good] }}</b> {{ stockFor(order) }}
          <ProgressBar :value="order.have" :of="order.quantity" />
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
        <p class="soft">
          {{ f.orders.number(order.number) }} ·
          <span :class="{ bad: order.lastDay === farm.view.day }">
            {{ f.daysLeft(order.lastDay - farm.view.day) }}
          </span>
          <template v-if="order.whyNot && order.short !== undefined">
            ·
            <span class="outlook" :class="order.isBehind ? 'bad' : 'good'">
              {{ order.isBehind ? f.orders.short(order.short) : f.orders.onCourse }}
            </span>
          </template>
        </p>
        <AppButton
          v-if="order.maker"
          small
          look="quiet"
          class="maker"
          :label="f.orders.make(order.maker)"
          @click="hand.take(order.maker)"
        >
          + <FarmPicture :id="order.maker" :size="1.5" />
        </AppButton>
      </li>
    </ul>
    <template v-if="crowding">
      <p class="bad">{{ crowding }}</p>
      <EnlargeBarn />
    </template>
    <p v-if="orders.length === 0" class="soft">{{ f.orders.none }}</p>
  </section>
</template>

<style scoped>
ul {
  display: grid;
  gap: 0.4rem;
}
li {
  display: grid;
  grid-template-columns: auto auto minmax(0, 1fr) auto;
  align-items: center;
  line-height: 1.25;
}
li > .picture {
  grid-row: span 2;
  margin-right: 0.45rem;
}
li > div {
  grid-column: 2 / 4;
  margin-right: 0.45rem;
}
li > p {
  grid-area: 2 / 2 / 3 / 5;
}
li > p:has(+ .maker) {
  padding-right: 2.7rem;
}
li > .maker {
  grid-area: 2 / 4;
  justify-self: end;
  gap: 0.1em;
  height: 1.75rem;
  padding: 0 0.2rem;
}
.outlook {
  white-space: nowrap;
}
</style>
